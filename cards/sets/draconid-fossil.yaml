name: Draconid Fossil
kind: accessory
cards:
  draconid-breath:
    name: Draconid Breath
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 3
    steps:
      - { do: attack, damage: 4 }
      - { do: manual, text: Anyone else in the cone between the casket and its target takes the same attack. }
