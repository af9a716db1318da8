name: Grappling Hook
kind: accessory
craft: { scrap: 2 }
weight: light
mountedOn: legs
cards:
  hook-shot:
    name: Hook Shot
    kind: movement
    cost: 2
    steps:
      - { do: move, hexes: 5, straight: true, ignoreTerrain: true }
      - { do: manual, text: "Enemies do not block the way." }
  pull-enemy:
    name: Pull Enemy
    kind: utility
    cost: 2
    target: enemy
    range: [2, 5]
    steps:
      - { do: damage, amount: 2, if: [{ count: range, atMost: 4 }] }
      - { do: push, hexes: 3, pull: true }
  anchor-point:
    name: Anchor Point
    kind: defense
    cost: 1
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 1 }] }
      - { do: manual, text: "Meanwhile no push or pull moves you." }
