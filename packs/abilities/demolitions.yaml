name: Demolitions
type: ability
img: systems/penance/assets/icons/dynamite.svg
system:
  rank: 0
  skill: false
  description: >-
    Know where the charge goes, how long the fuse is, and which wire to cut with a second left.
