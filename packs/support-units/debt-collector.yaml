name: Debt Collector
type: support
img: systems/penance/assets/tokens/coins-exchange.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 7, max: 7 }
  move: 5
  defense: 1
  notes: "Takes payment in kind. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
