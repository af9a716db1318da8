name: Nomads
kind: core
factions: [nomads]
cards:
  ghost-step:
    name: Ghost Step
    kind: movement
    requires: [{ count: attacks, atLeast: 1 }]
    steps:
      - { do: move, hexes: 2 }
  survivors-instinct:
    name: Survivor's Instinct
    kind: passive
    traits:
      - { modify: maxSp, by: 1, if: [{ count: hp, atMost: 15 }] }
  scavengers-cunning:
    name: Scavenger's Cunning
    kind: utility
    cost: 1
    steps:
      - { do: draw, amount: 3 }
      - { do: discard, amount: 2 }
  smoke-and-mirrors:
    name: Smoke and Mirrors
    kind: utility
    cost: 2
    steps:
      - { do: zone, terrain: smoke }
      - { do: move, hexes: 2 }
  opportunist:
    name: Opportunist
    kind: passive
    traits:
      - { modify: damage, by: 2, if: [{ count: moved, of: target, atLeast: 1 }] }
  desperate-gamble:
    name: Desperate Gamble
    kind: utility
    steps:
      - { do: lose, amount: 3 }
      - do: effect
        until: mission
        once: true
        traits: [{ modify: damage, by: 5 }, { grant: armourPiercing }]
  wolves-pact:
    name: Wolves' Pact
    kind: passive
    traits:
      - { modify: damage, by: 1, if: [{ count: allies, within: 1, atLeast: 2 }] }
  scrapper:
    name: Scrapper
    kind: passive
    traits:
      - { on: kill, if: [{ is: casket }], steps: [{ do: draw, amount: 2 }, { do: recover, amount: 2 }] }
  feint-and-strike:
    name: Feint and Strike
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5 }
      - { do: move, hexes: 1 }
  winds-of-change:
    name: Winds of Change
    kind: utility
    cost: 2
    steps:
      - { do: reshuffle }
