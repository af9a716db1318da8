name: World Tree Staff
kind: weapon
factions: [elves]
craft: { scrap: 6 }
weight: heavy
twoHanded: true
school: nature
cards:
  grasping-roots:
    name: Grasping Roots
    kind: attack
    cost: 3
    target: enemy
    range: [3, 6]
    steps:
      - do: attack
        damage: 3
        onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn, turns: 2 }]
  swarm-of-thorns:
    name: Swarm of Thorns
    kind: attack
    cost: 4
    target: enemy
    range: [2, 5]
    others: { who: enemies, within: 1, of: target }
    steps:
      - { do: attack, damage: 3, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
      - { do: attack, to: others, damage: 2, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
  forests-wrath:
    name: Forest's Wrath
    kind: attack
    cost: 4
    target: enemy
    range: [3, 8]
    steps:
      - { do: attack, damage: 6 }
      - { do: summon, unit: treant }
  regeneration:
    name: Regeneration
    kind: utility
    cost: 2
    steps:
      - { do: recover, amount: 4 }
  natures-blessing:
    name: Nature's Blessing
    kind: utility
    cost: 3
    target: ally
    range: 3
    steps:
      - { do: recover, to: target, amount: 3 }
      - { do: effect, to: target, until: endOfNextTurn, traits: [{ modify: defense, by: 1 }] }
  earthquake:
    name: Earthquake
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    others: { who: enemies, within: 2, of: target }
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 4 }
      - { do: manual, text: "That ground turns to rubble." }
  wild-growth:
    name: Wild Growth
    kind: utility
    cost: 3
    steps:
      - do: effect
        until: endOfNextTurn
        traits: [{ grant: cannotAttack }, { on: turnEnd, steps: [{ do: recover, amount: 2 }] }]
