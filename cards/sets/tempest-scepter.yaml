name: Tempest Scepter
kind: weapon
factions: [dwarves, emergent]
craft: { scrap: 6 }
weight: heavy
twoHanded: true
school: lightning
cards:
  thunderstrike:
    name: Thunderstrike
    kind: attack
    cost: 3
    target: enemy
    range: [4, 8]
    steps:
      - { do: attack, damage: 6, onHit: [{ do: discard, to: target, amount: 1, random: true }] }
  lightning-storm:
    name: Lightning Storm
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    others: { who: enemies, within: 3, of: target, max: 2 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
      - { do: manual, text: "Let dice pick those two." }
  call-lightning:
    name: Call Lightning
    kind: attack
    cost: 2
    target: enemy
    range: [4, 10]
    steps:
      - { do: attack, damage: 4, traits: [{ modify: damage, by: 2, if: [{ is: inCover, not: true }] }] }
  static-field:
    name: Static Field
    kind: utility
    cost: 3
    steps:
      - { do: zone, hexes: 4, rounds: 3 }
      - { do: manual, text: "An enemy that steps there takes 2." }
  galvanize:
    name: Galvanize
    kind: utility
    cost: 2
    target: ally
    range: 3
    steps:
      - do: effect
        to: target
        until: endOfNextTurn
        traits: [{ on: turnStart, steps: [{ do: gain, what: sp, amount: 2 }] }]
      - { do: remove, to: target, what: heat, amount: 2 }
  plasma-lance:
    name: Plasma Lance
    kind: attack
    cost: 4
    target: enemy
    range: [5, 10]
    others: { who: enemies, within: 10, of: self, shape: line }
    steps:
      - { do: attack, damage: 7, traits: [{ grant: armourPiercing }] }
      - { do: attack, to: others, damage: 7, traits: [{ grant: armourPiercing }] }
  storm-avatar:
    name: Storm Avatar
    kind: utility
    cost: 5
    singleUse: true
    steps:
      - do: effect
        until: endOfNextTurn
        traits: [{ modify: damage, by: 2, if: [{ is: lightning }] }, { modify: defense, by: 1 }]
      - { do: gain, what: heat, amount: 3 }
