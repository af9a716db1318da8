name: The Proving Floor
journal: proving-floor
width: 1155
height: 800
background:
  src: systems/penance/assets/maps/proving-floor.svg
thumb: systems/penance/assets/maps/proving-floor.svg
backgroundColor: "#131014"
grid: { color: "#000000", alpha: 0.45 }
# Both caskets may be players', and still be enemies.
flags: { penance: { duel: true } }
# They start face to face, so that the first turn is about cards.
tokens:
  - { actor: ninth-candle, hex: [6, 3], rotation: 0 }
  - { actor: fair-measure, hex: [6, 4], rotation: 180 }
