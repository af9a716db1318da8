name: Pistol
kind: weapon
craft: { scrap: 3 }
weight: light
cards:
  quick-shot:
    name: Quick Shot
    kind: attack
    cost: 1
    target: enemy
    range: 4
    steps:
      - { do: attack, damage: 2 }
  point-blank:
    name: Point Blank
    kind: attack
    cost: 1
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
      - { do: gain, what: heat, amount: 1 }
  reload:
    name: Reload
    kind: utility
    cost: 1
    steps:
      - { do: draw, amount: 1 }
