name: Shock Rod
kind: weapon
factions: [dwarves, nomads, emergent]
craft: { scrap: 2 }
weight: light
school: lightning
cards:
  static-jolt:
    name: Static Jolt
    kind: attack
    cost: 1
    target: enemy
    range: [2, 3]
    steps:
      - { do: attack, damage: 2 }
  charge:
    name: Charge
    kind: utility
    cost: 1
    steps:
      - { do: gain, what: heat, amount: 1 }
      - do: effect
        until: mission
        once: true
        traits: [{ modify: damage, by: 1, if: [{ is: lightning }] }]
  arc:
    name: Arc
    kind: attack
    cost: 2
    target: enemy
    range: [2, 4]
    others: { who: enemies, within: 1, of: target, max: 1 }
    steps:
      - { do: attack, damage: 2 }
      - { do: attack, to: others, damage: 1 }
