name: Winter Briar
type: casket
img: systems/penance/assets/tokens/scout-elves.svg
folder: elves
prototypeToken:
  actorLink: true
system:
  class: scout
  notes: |
    Half forged and half grown. It crosses twelve hexes in a turn, and should spend them getting behind
    things.
items:
  - from: weapons/thornwood-bow
  - name: Briar Lash
    type: weapon
    img: systems/penance/assets/icons/vine-whip.svg
    system:
      kind: attack
      hand: none
      cost: 2
      damage: 3
      range: 1
      description: The casket defends itself, whether or not the pilot asks.
