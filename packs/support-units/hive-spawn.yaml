name: Hive Spawn
type: support
img: systems/penance/assets/tokens/egg-clutch-emergent.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 12, max: 12 }
  move: 2
  defense: 1
  notes: "A nursery that crawls. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
