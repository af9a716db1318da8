name: Shoulder Mortar
type: weapon
img: systems/penance/assets/icons/mortar.svg
system:
  kind: attack
  hand: none
  cost: 3
  damage: 4
  range: 10
  description: |
    Bolted to the lid and fired with the teeth, so it still works when both hands are gone.
