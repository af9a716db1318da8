name: Nomad Kit
kind: secondary
factions: [nomads]
prefix: nomads
cards:
  smoke-bomb:
    name: Smoke Bomb
    kind: utility
    copies: 2
    cost: 1
    steps:
      - { do: zone, terrain: smoke, hexes: 1, within: 3, rounds: 1 }
  grappling-hook:
    name: Grappling Hook
    kind: movement
    cost: 1
    steps:
      - { do: move, hexes: 3, straight: true, ignoreTerrain: true }
      - { do: manual, text: "No obstacle stops this move, though an enemy does." }
  flash-grenade:
    name: Flash Grenade
    kind: attack
    cost: 2
    target: enemy
    range: 4
    steps:
      - do: attack
        damage: 2
        onHit:
          - { do: effect, to: target, until: mission, once: true, traits: [{ modify: targetNumber, by: 1 }] }
  adaptive-armor:
    name: Adaptive Armor
    kind: reaction
    steps:
      - { do: reduce, amount: 1, minimum: 1 }
      - { do: move, hexes: 1 }
  scavenge:
    name: Scavenge
    kind: utility
    cost: 1
    steps:
      - { do: draw, amount: 2 }
      - { do: discard, amount: 1 }
