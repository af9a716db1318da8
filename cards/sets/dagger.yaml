name: Dagger
kind: weapon
craft: { scrap: 2 }
weight: light
cards:
  stab:
    name: Stab
    kind: attack
    cost: 1
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  deflect:
    name: Deflect
    kind: reaction
    steps:
      - { do: reduce, amount: 1 }
  double-strike:
    name: Double-Strike
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 2, times: 2 }
