name: Oathbreaker
type: casket
img: systems/penance/assets/tokens/vanguard-raider.svg
system:
  class: vanguard
  notes: |
    Once a champion of the Church, with the holy marks chiselled off. Its axe takes a whole turn to swing,
    so a crew that keeps moving never feels it.
items:
  - name: Gallows Axe
    type: weapon
    img: systems/penance/assets/icons/battle-axe.svg
    system:
      kind: attack
      hand: both
      cost: 4
      damage: 12
      range: 1
      description: It has the weight to part a thread through full plate.
  - name: Shoulder Charge
    type: weapon
    img: systems/penance/assets/icons/spiked-shoulder-armor.svg
    system:
      kind: attack
      hand: none
      cost: 2
      damage: 4
      range: 1
      description: For when there is no room to swing.
