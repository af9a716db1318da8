name: Warhammer
kind: weapon
craft: { scrap: 5 }
weight: heavy
cards:
  crushing-blow:
    name: Crushing Blow
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, traits: [{ grant: armourPiercing }] }
  earthshaker:
    name: Earthshaker
    kind: attack
    cost: 4
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 2, onHit: [{ do: push, hexes: 1 }] }
  backswing:
    name: Backswing
    kind: attack
    cost: 2
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self, max: 1 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
  forge-fury:
    name: Forge Fury
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: { base: 3, count: heat, max: 6 } }
      - { do: remove, what: heat, amount: all }
  armor-break:
    name: Armor Break
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        onHit: [{ do: manual, text: "Take away any Armor counters that the target has." }]
  slam:
    name: Slam
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
      - { do: gain, what: heat, amount: 1 }
