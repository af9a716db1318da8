name: Persuasion
type: ability
img: systems/penance/assets/icons/conversation.svg
system:
  rank: 0
  skill: false
  description: >-
    Bargain, plead or argue until the other side thinks that it was their idea.
