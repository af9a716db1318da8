name: Rift Hound
type: support
img: systems/penance/assets/tokens/wolf-head-void.svg
system:
  hp: { value: 10, max: 10 }
  move: 5
  defense: 0
  morale: 3
  notes: |
    The size of a cart horse, and drawn to the taste of thread. Hounds hunt in pairs, and one always goes
    for the back.
items:
  - name: Rending Bite
    type: weapon
    img: systems/penance/assets/icons/fangs.svg
    system:
      kind: attack
      hand: none
      cost: 0
      damage: 4
      range: 1
      description: It worries at the joints, where the threads run.
