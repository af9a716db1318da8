name: Glacial Tome
kind: weapon
factions: [elves, dwarves]
craft: { scrap: 4 }
weight: medium
school: ice
cards:
  ice-lance:
    name: Ice Lance
    kind: attack
    cost: 2
    target: enemy
    range: [3, 6]
    steps:
      - do: attack
        damage: 4
        onHit: [{ do: effect, to: target, condition: slowed, until: endOfNextTurn }]
  frozen-ground:
    name: Frozen Ground
    kind: utility
    cost: 2
    steps:
      - { do: zone, extra: 1, hexes: 3, rounds: 3 }
  frost-nova:
    name: Frost Nova
    kind: attack
    cost: 3
    others: { who: enemies, within: 1, of: self }
    steps:
      - do: attack
        to: others
        damage: 2
        onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
  ice-armor:
    name: Ice Armor
    kind: defense
    cost: 2
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
      - { do: effect, until: nextTurn, once: true, traits: [{ modify: incomingDamage, by: -2 }] }
  blizzard:
    name: Blizzard
    kind: attack
    cost: 4
    target: enemy
    range: [4, 6]
    others: { who: enemies, within: 2, of: target }
    steps:
      - do: attack
        damage: 3
        onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
      - do: attack
        to: others
        damage: 1
        onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
