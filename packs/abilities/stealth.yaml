name: Stealth
type: ability
img: systems/penance/assets/icons/hooded-figure.svg
system:
  rank: 0
  skill: false
  description: >-
    Cross a guarded hall unheard, follow a mark unseen, and leave everything as you found it.
