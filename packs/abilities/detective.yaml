name: Detective
type: ability
img: systems/penance/assets/icons/magnifying-glass.svg
system:
  rank: 0
  skill: false
  description: >-
    Read a room, a footprint or a nervous witness, and see the one thing that does not belong.
