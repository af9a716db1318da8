name: Deceit
type: ability
img: systems/penance/assets/icons/domino-mask.svg
system:
  rank: 0
  skill: false
  description: >-
    Lie with a straight face, wear another's name, and be gone before anyone checks the papers.
