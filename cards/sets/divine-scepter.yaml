name: Divine Scepter
kind: weapon
factions: [church]
craft: { scrap: 6 }
weight: heavy
twoHanded: true
school: light
cards:
  sunburst:
    name: Sunburst
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    others: { who: enemies, within: 1, of: target }
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 2, if: [{ count: taint, of: target, atLeast: 3 }] }]
      - do: attack
        to: others
        damage: 2
        traits: [{ modify: damage, by: 2, if: [{ count: taint, of: target, atLeast: 3 }] }]
  divine-intervention:
    name: Divine Intervention
    kind: reaction
    cost: 3
    target: selfOrAlly
    range: 2
    steps:
      - { do: reduce, amount: all }
  pillar-of-light:
    name: Pillar of Light
    kind: attack
    cost: 4
    target: enemy
    range: [4, 8]
    steps:
      - { do: attack, damage: 5, traits: [{ modify: ignoreDefense, by: 1 }] }
      - { do: remove, what: taint, amount: 1 }
  mass-healing:
    name: Mass Healing
    kind: utility
    cost: 4
    others: { who: allies, within: 3, of: self }
    steps:
      - { do: recover, to: others, amount: 2 }
  holy-fire:
    name: Holy Fire
    kind: attack
    cost: 3
    target: enemy
    range: [3, 6]
    steps:
      - { do: attack, damage: 4, onHit: [{ do: gain, to: target, what: heat, amount: 2 }] }
      - { do: remove, what: heat, amount: 1 }
  sanctuary:
    name: Sanctuary
    kind: utility
    cost: 3
    steps:
      - { do: zone, hexes: 2, rounds: 2 }
      - { do: manual, text: "No enemy may step there, and an ally there has 3 more Defense." }
  martyrdom:
    name: Martyrdom
    kind: reaction
    target: ally
    range: 99
    requires: [{ is: lethal }]
    singleUse: true
    steps:
      - { do: redirect }
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
