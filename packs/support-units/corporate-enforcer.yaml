name: Corporate Enforcer
type: support
img: systems/penance/assets/tokens/brass-knuckles-exchange.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 10, max: 10 }
  move: 5
  defense: 1
  notes: "Closes negotiations. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 6 }] }
