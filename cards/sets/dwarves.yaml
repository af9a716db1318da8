name: Dwarves
kind: core
factions: [dwarves]
cards:
  crushing-blow:
    name: Crushing Blow
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, traits: [{ grant: armourPiercing }] }
  forge-fury:
    name: Forge Fury
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: { base: 3, count: heat, max: 6 } }
      - { do: remove, what: heat, amount: all }
  runic-armor:
    name: Runic Armor
    kind: reaction
    cost: 2
    steps:
      - { do: reduce, amount: 3 }
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 1 }] }
  unbreakable:
    name: Unbreakable
    kind: reaction
    requires: [{ is: harmsComponent }]
    steps:
      - { do: guardComponent, amount: 1 }
      - { do: gain, what: heat, amount: 1 }
  thundering-blow:
    name: Thundering Blow
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 7
        traits: [{ modify: damage, by: 2, if: [{ count: componentDamage, atLeast: 2 }] }]
  clan-vengeance:
    name: Clan Vengeance
    kind: passive
    traits:
      - on: componentDamaged
        steps:
          - do: effect
            until: mission
            once: true
            traits: [{ modify: damage, by: { count: amount, each: 2 } }]
  ironborn-resilience:
    name: Ironborn Resilience
    kind: passive
    traits:
      - { modify: componentGuard, by: 1, limit: turn }
  stone-skin:
    name: Stone Skin
    kind: reaction
    cost: 1
    steps:
      - { do: reduce, amount: 2 }
      - { do: gain, what: heat, amount: 1 }
  ancestral-wrath:
    name: Ancestral Wrath
    kind: passive
    traits:
      - on: componentDamaged
        steps: [{ do: effect, until: mission, once: true, traits: [{ modify: damage, by: 3 }] }]
  ancestor-ward:
    name: Ancestor Ward
    kind: reaction
    requires: [{ is: lethal }]
    limit: mission
    steps:
      - { do: reduce, amount: 5 }
