name: Halberd
kind: weapon
twoHanded: true
craft: { scrap: 5 }
weight: heavy
cards:
  thrust:
    name: Thrust
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  slash:
    name: Slash
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
  hook:
    name: Hook
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, onHit: [{ do: push, hexes: 2, pull: true }] }
  trip:
    name: Trip
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 2
        onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn }]
  overhead-chop:
    name: Overhead Chop
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5 }
  defensive-sweep:
    name: Defensive Sweep
    kind: defense
    cost: 1
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: damage, to: others, amount: 2 }
  impale:
    name: Impale
    kind: attack
    cost: 5
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6, traits: [{ modify: ignoreDefense, by: 1 }] }
