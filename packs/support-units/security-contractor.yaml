name: Security Contractor
type: support
img: systems/penance/assets/tokens/guards-exchange.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 4
  defense: 2
  notes: "Paid by the hour to stand in the way. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
