name: Old World Rifle
kind: weapon
twoHanded: true
cards:
  relic-shot:
    name: Relic Shot
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 5
    steps:
      - { do: attack, damage: 6 }
