name: Research
type: ability
img: systems/penance/assets/icons/book-pile.svg
system:
  rank: 0
  skill: false
  description: >-
    Find the page, the record or the forgotten map that everyone else has missed.
