name: Druid's Tome
kind: weapon
factions: [elves]
craft: { scrap: 4 }
weight: medium
school: nature
cards:
  thornwhip:
    name: Thornwhip
    kind: attack
    cost: 2
    target: enemy
    range: [2, 4]
    steps:
      - do: attack
        damage: 3
        onHit: [{ do: gain, to: target, what: bleed, amount: 1 }, { do: push, hexes: 1, pull: true }]
  entangle:
    name: Entangle
    kind: attack
    cost: 2
    target: enemy
    range: [3, 5]
    steps:
      - do: attack
        damage: 2
        onHit:
          - do: effect
            to: target
            condition: slowed
            until: endOfNextTurn
            traits: [{ modify: moveCost, by: 2 }]
  natural-armor:
    name: Natural Armor
    kind: defense
    cost: 2
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
      - { do: recover, amount: 1 }
  vine-wall:
    name: Vine Wall
    kind: utility
    cost: 3
    steps:
      - { do: zone, terrain: wall, hexes: 4 }
      - { do: manual, text: "It is one hedge, which can be seen through, and which 3 damage cuts down." }
  photosynthesis:
    name: Photosynthesis
    kind: utility
    cost: 1
    requires: [{ ask: "Are you under the sun, or on open ground?" }]
    steps:
      - { do: recover, amount: 3 }
