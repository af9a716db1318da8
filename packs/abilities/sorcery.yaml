name: Sorcery
type: ability
img: systems/penance/assets/icons/magic-swirl.svg
system:
  rank: 0
  skill: false
  description: >-
    Call on powers that the world would rather you left alone. Agree with the GM what yours can do.
