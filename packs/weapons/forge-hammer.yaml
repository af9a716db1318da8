name: Forge Hammer
type: weapon
img: systems/penance/assets/icons/warhammer.svg
system:
  kind: attack
  hand: right
  cost: 3
  damage: 6
  range: 1
  description: |
    The guilds use it to shape casket plate, and see no reason to use anything else to unshape it.
