name: Censer Flail
type: weapon
img: systems/penance/assets/icons/flail.svg
system:
  kind: attack
  hand: right
  cost: 3
  damage: 5
  range: 2
  description: |
    A brazier of burning incense on six yards of anchor chain. The smoke arrives first.
