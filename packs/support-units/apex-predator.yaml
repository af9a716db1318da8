name: Apex Predator
type: support
img: systems/penance/assets/tokens/alien-bug-emergent.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 25, max: 25 }
  move: 6
  defense: 3
  notes: "What the hive was working towards. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 7 }] }
