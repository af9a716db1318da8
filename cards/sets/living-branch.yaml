name: Living Branch
kind: weapon
factions: [elves]
craft: { scrap: 2 }
weight: light
school: nature
cards:
  thorn-strike:
    name: Thorn Strike
    kind: attack
    cost: 1
    target: enemy
    range: [2, 3]
    steps:
      - { do: attack, damage: 2, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
  barkskin:
    name: Barkskin
    kind: defense
    cost: 1
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 1 }] }
  rejuvenate:
    name: Rejuvenate
    kind: utility
    cost: 2
    steps:
      - { do: recover, amount: 2 }
