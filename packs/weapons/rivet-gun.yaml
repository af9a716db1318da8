name: Rivet Gun
type: weapon
img: systems/penance/assets/icons/drill.svg
system:
  kind: attack
  hand: left
  cost: 2
  damage: 3
  range: 4
  description: |
    A shipwright's tool with the guard sawn off. It leaves the right hand free for something heavier.
