name: Forge Master
type: support
img: systems/penance/assets/tokens/blacksmith-crucible.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 12, max: 12 }
  move: 4
  defense: 3
  notes: "A smith of the first rank, with a hammer to match. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 4 }] }
