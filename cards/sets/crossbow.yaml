name: Crossbow
kind: weapon
craft: { scrap: 4 }
weight: medium
cards:
  aimed-shot:
    name: Aimed Shot
    kind: attack
    cost: 2
    target: enemy
    range: [2, 6]
    steps:
      - { do: attack, damage: 4 }
  quick-shot:
    name: Quick Shot
    kind: attack
    cost: 1
    target: enemy
    range: [2, 4]
    steps:
      - { do: attack, damage: 2 }
  reload:
    name: Reload
    kind: utility
    cost: 1
    steps:
      - { do: draw, amount: 1 }
      - { do: remove, what: heat, amount: 1 }
  suppressing-fire:
    name: Suppressing Fire
    kind: attack
    cost: 3
    target: enemy
    range: [2, 6]
    steps:
      - do: attack
        damage: 2
        onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
  leg-shot:
    name: Leg Shot
    kind: attack
    cost: 3
    target: enemy
    range: [2, 6]
    steps:
      - do: attack
        damage: 3
        onHit: [{ do: effect, to: target, condition: slowed, until: endOfNextTurn }]
