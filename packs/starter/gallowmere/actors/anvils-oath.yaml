name: Anvil's Oath
type: casket
img: systems/penance/assets/tokens/vanguard-dwarves.svg
folder: dwarves
prototypeToken:
  actorLink: true
system:
  class: vanguard
  notes: |
    Built by its pilot's grandmother, and overbuilt at that. It is slow to arrive and very hard to move.
items:
  - from: weapons/forge-hammer
  - from: weapons/chapel-door
