name: Duelist Champion
type: support
img: systems/penance/assets/tokens/sword-clash-crucible.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 15, max: 15 }
  move: 5
  defense: 2
  notes: "Has never lost a single combat. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 6 }] }
