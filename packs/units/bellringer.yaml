name: Bellringer
type: casket
img: systems/penance/assets/tokens/colossus-void.svg
system:
  class: colossus
  taint: 18
  notes: |
    The pilot died years ago, and the threads have not noticed. It can move or strike in a turn, never both,
    and it will not go far from what it guards.
items:
  - name: Great Clapper
    type: weapon
    img: systems/penance/assets/icons/flanged-mace.svg
    system:
      kind: attack
      hand: right
      cost: 3
      damage: 15
      range: 1
      description: The tongue of a cathedral bell, swung like a club.
  - name: Death Knell
    type: weapon
    img: systems/penance/assets/icons/sonic-shout.svg
    system:
      kind: attack
      hand: none
      cost: 3
      damage: 6
      range: 4
      description: One note, felt in the fingertips before it is heard.
