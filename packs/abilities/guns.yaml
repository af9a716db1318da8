name: Guns
type: ability
img: systems/penance/assets/icons/pistol-gun.svg
system:
  rank: 0
  skill: false
  description: >-
    Draw first and hit what you meant to, from a rooftop, a moving train or the middle of a dive.
