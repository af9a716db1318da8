name: Treant
type: support
img: systems/penance/assets/tokens/tree-roots-elves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 3
  defense: 0
  notes: Woken by Forest's Wrath.
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
