name: Survival
type: ability
img: systems/penance/assets/icons/campfire.svg
system:
  rank: 0
  skill: true
  description: >-
    Find water, shelter and the way home where there seems to be none of them.
