name: Nomad Infantry
type: support
img: systems/penance/assets/tokens/swordman-nomads.svg
system:
  hp: { value: 5, max: 5 }
  move: 3
  defense: 1
  notes: They ride in a Caravan Walker.
  behaviour:
    rank: swarm
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
