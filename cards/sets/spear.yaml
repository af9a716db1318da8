name: Spear
kind: weapon
craft: { scrap: 3 }
weight: medium
cards:
  thrust:
    name: Thrust
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  sweep:
    name: Sweep
    kind: attack
    cost: 3
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self, max: 1 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
  brace:
    name: Brace
    kind: defense
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits: [{ modify: defense, by: 3, if: [{ is: melee }] }]
  javelin-throw:
    name: Javelin Throw
    kind: attack
    cost: 3
    target: enemy
    range: 5
    steps:
      - { do: attack, damage: 5 }
  defensive-stance:
    name: Defensive Stance
    kind: utility
    cost: 1
    steps:
      - { do: move, hexes: 1 }
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 1 }] }
