name: Driving
type: ability
img: systems/penance/assets/icons/steering-wheel.svg
system:
  rank: 0
  skill: false
  description: >-
    Take anything on wheels through a gap that is plainly too narrow, at a speed that is plainly too high.
