name: Evolution Catalyst
type: support
img: systems/penance/assets/tokens/dna2-emergent.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 4
  defense: 2
  notes: "Its scent hurries the changes of its kin. The game gives it no behaviour cards, so its one attack is ours."
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
