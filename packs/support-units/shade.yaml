name: Shade
type: support
img: systems/penance/assets/tokens/spectre-void.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 5, max: 5 }
  move: 3
  defense: 0
  notes: Called up by Summon Shadow.
  behaviour:
    rank: support
    flying: true
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
