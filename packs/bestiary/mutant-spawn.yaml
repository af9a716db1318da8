name: Mutant Spawn
type: support
img: systems/penance/assets/tokens/maggot-vestige.svg
system:
  hp: { value: 4, max: 4 }
  move: 4
  defense: 0
  notes: The young of a Broodmother.
  behaviour:
    rank: swarm
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
