name: Flesh Abomination
type: support
img: systems/penance/assets/tokens/frankenstein-creature-ossuarium.svg
system:
  hp: { value: 6, max: 6 }
  move: 3
  defense: 0
  notes: The work of a Fleshcrafter.
  behaviour:
    rank: swarm
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 4 }] }
