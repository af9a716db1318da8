name: The Proving Floor
img: systems/penance/assets/maps/proving-floor.svg
caption: A duel that teaches the cards
description: |
  The Church and a Dwarven guild settle a quarrel with one casket each. In about ten minutes the duel teaches
  the card game: a deck that is your HP, playing a card, reacting to a hit and paying for it.

  It brings two crews with ready decks, a hex map and a short journal. Importing it again puts all of these
  back as they were at the start.
