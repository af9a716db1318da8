name: Medicine
type: ability
img: systems/penance/assets/icons/medical-pack.svg
system:
  rank: 0
  skill: false
  description: >-
    Stop the bleeding, name the poison, and operate on a kitchen table if you must.
