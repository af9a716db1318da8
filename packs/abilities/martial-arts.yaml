name: Martial Arts
type: ability
img: systems/penance/assets/icons/high-kick.svg
system:
  rank: 0
  skill: false
  description: >-
    Fight with fists, feet and whatever is within reach, against as many as care to try.
