name: Fair Measure
type: casket
img: systems/penance/assets/tokens/warden-dwarves.svg
folder: guild-champion
prototypeToken:
  actorLink: true
  disposition: -1
readyDeck: dwarves-warden
system:
  notes: |
    Warhammer and kite shield. Its deck is full of reactions, and the better ones cost SP: end your turn with
    one or two to spare.
