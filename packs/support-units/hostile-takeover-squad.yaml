name: Hostile Takeover Squad
type: support
img: systems/penance/assets/tokens/rally-the-troops-exchange.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 9, max: 9 }
  move: 6
  defense: 1
  notes: "Arrives first, and stays. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 4 }] }
