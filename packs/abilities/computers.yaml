name: Computers
type: ability
img: systems/penance/assets/icons/keyboard.svg
system:
  rank: 0
  skill: true
  description: >-
    Get into the system, find what it hides, and wipe the log on the way out.
