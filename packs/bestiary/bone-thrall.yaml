name: Bone Thrall
type: support
img: systems/penance/assets/tokens/skeleton-ossuarium.svg
system:
  hp: { value: 5, max: 5 }
  move: 3
  defense: 0
  notes: Raised in a hurry by Bonelord Karath.
  behaviour:
    rank: swarm
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
