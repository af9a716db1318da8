name: Ancestral Spirit
type: support
img: systems/penance/assets/tokens/floating-ghost-crucible.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 20, max: 20 }
  move: 6
  defense: 4
  notes: "A hero of the Crucible, back for one more fight. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 6 }] }
