name: Pilgrim's Pike
type: weapon
img: systems/penance/assets/icons/spear-hook.svg
system:
  kind: attack
  hand: both
  cost: 2
  damage: 4
  range: 2
  description: |
    A ship's mast, shod with iron. It keeps the enemy a hex away, and needs both hands to do it.
