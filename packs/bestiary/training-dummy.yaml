name: Training Dummy
type: support
img: systems/penance/assets/tokens/target-dummy-plain.svg
system:
  hp: { value: 6, max: 6 }
  move: 0
  defense: 0
  notes: "Straw, scrap plate and a weighted arm that swings at whoever stands beside it."
  behaviour:
    immovable: true
    cards:
      - { name: Counterweight, steps: [{ do: attack, damage: 12 }] }
      - { name: Creak, copies: 2 }
