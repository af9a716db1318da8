name: Leadership
type: ability
img: systems/penance/assets/icons/rally-the-troops.svg
system:
  rank: 0
  skill: false
  description: >-
    Give an order that frightened people follow, and turn a rout into a stand.
