name: Pike Levy
type: support
img: systems/penance/assets/tokens/pikeman-church.svg
prototypeToken:
  disposition: 1
system:
  hp: { value: 12, max: 12 }
  move: 3
  defense: 1
  morale: 2
  notes: |
    Twenty farmers and a sergeant. They can hold a gap against a casket for about as long as someone they
    trust is watching.
items:
  - name: Hedge of Pikes
    type: weapon
    img: systems/penance/assets/icons/spears.svg
    system:
      kind: attack
      hand: none
      cost: 0
      damage: 3
      range: 2
      description: Set low, for the knees.
