name: Biology
type: ability
img: systems/penance/assets/icons/dna1.svg
system:
  rank: 0
  skill: true
  description: >-
    Tell what a living thing is, what it eats, and what might stop it.
