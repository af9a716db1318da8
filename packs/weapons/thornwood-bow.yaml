name: Thornwood Bow
type: weapon
img: systems/penance/assets/icons/bow-arrow.svg
system:
  kind: attack
  hand: both
  cost: 3
  damage: 5
  range: 8
  description: |
    Grown to the casket's own reach, and still alive. It puts out leaves in spring.
