name: Skeletal Minion
type: support
img: systems/penance/assets/tokens/skeleton-ossuarium.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 3, max: 3 }
  move: 3
  defense: 0
  notes: Bought with three Soul Shards, by Reanimate.
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 2 }] }
