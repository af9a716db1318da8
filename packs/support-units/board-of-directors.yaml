name: Board of Directors
type: support
img: systems/penance/assets/tokens/round-table-exchange.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 15, max: 15 }
  move: 3
  defense: 3
  notes: "Present in person, for the first time in years. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
