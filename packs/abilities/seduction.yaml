name: Seduction
type: ability
img: systems/penance/assets/icons/lips.svg
system:
  rank: 0
  skill: false
  description: >-
    Be the most interesting person in the room, to the one person who matters.
