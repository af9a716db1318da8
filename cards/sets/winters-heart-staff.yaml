name: Winter's Heart Staff
kind: weapon
factions: [elves, dwarves]
craft: { scrap: 6 }
weight: heavy
twoHanded: true
school: ice
cards:
  glacial-prison:
    name: Glacial Prison
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    steps:
      - do: attack
        damage: 3
        onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn, turns: 2 }]
  avalanche:
    name: Avalanche
    kind: attack
    cost: 5
    target: enemy
    range: [4, 8]
    steps:
      - { do: attack, damage: 6, onHit: [{ do: zone, to: target, terrain: rubble }, { do: push, hexes: 2 }] }
  ice-wall:
    name: Ice Wall
    kind: utility
    cost: 3
    steps:
      - { do: zone, terrain: wall, hexes: 5 }
      - { do: manual, text: "It is one wall of ice, which 5 damage shatters." }
  frostbite:
    name: Frostbite
    kind: attack
    cost: 2
    target: enemy
    range: [2, 5]
    steps:
      - do: attack
        damage: 3
        onHit:
          - do: effect
            to: target
            until: endOfNextTurn
            turns: 2
            traits: [{ on: turnStart, steps: [{ do: damage, to: self, amount: 1 }] }]
  frozen-time:
    name: Frozen Time
    kind: utility
    cost: 3
    target: enemy
    range: 99
    steps:
      - do: discard
        to: target
        amount: 2
        if: [{ ask: "Does the target give up 2 cards to break free?" }]
      - do: effect
        to: target
        until: endOfNextTurn
        traits: [{ on: turnStart, steps: [{ do: remove, what: sp, amount: all }] }]
        if: [{ ask: "Does the target give up 2 cards to break free?", not: true }]
  shatter:
    name: Shatter
    kind: attack
    cost: 3
    target: enemy
    range: [3, 6]
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: damage, by: 4, if: [{ ask: "Is the target slowed or frozen in any way?" }] }]
  absolute-zero:
    name: Absolute Zero
    kind: attack
    cost: 4
    target: enemy
    range: [2, 4]
    singleUse: true
    steps:
      - do: attack
        damage: 5
        onHit:
          - do: effect
            to: target
            until: endOfNextTurn
            traits: [{ on: turnStart, steps: [{ do: remove, what: sp, amount: all }] }]
