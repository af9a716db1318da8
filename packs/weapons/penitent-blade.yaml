name: Penitent Blade
type: weapon
img: systems/penance/assets/icons/broadsword.svg
system:
  kind: attack
  hand: right
  cost: 2
  damage: 4
  range: 1
  description: |
    Twelve feet of plain steel, with the pilot's sins stamped down the fuller. There is always room left for
    more.
