name: Hand Axe
kind: weapon
craft: { scrap: 2 }
weight: light
cards:
  chop:
    name: Chop
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
  hook:
    name: Hook
    kind: attack
    cost: 1
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 2, onHit: [{ do: push, hexes: 1, pull: true }] }
  throw:
    name: Throw
    kind: attack
    cost: 2
    target: enemy
    range: 3
    steps:
      - { do: attack, damage: 3 }
  retrieve:
    name: Retrieve
    kind: utility
    cost: 1
    steps:
      - { do: fetch, amount: 1, set: hand-axe }
