name: Skeleton
type: support
img: systems/penance/assets/tokens/skeleton-ossuarium.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 5, max: 5 }
  move: 3
  defense: 0
  notes: Rises where an enemy fell, by Raise Dead.
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 2 }] }
