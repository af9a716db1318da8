name: Executive Bodyguard
type: support
img: systems/penance/assets/tokens/shield-bash-exchange.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 12, max: 12 }
  move: 4
  defense: 3
  notes: "Expensive, and worth it once. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 4 }] }
