name: Staff of the Grave
kind: weapon
factions: [ossuarium]
craft: { scrap: 6 }
weight: heavy
twoHanded: true
school: death
cards:
  death-wave:
    name: Death Wave
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    others: { who: enemies, within: 1, of: target }
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 2 }
  corpse-explosion:
    name: Corpse Explosion
    kind: attack
    cost: 3
    target: wreck
    range: [3, 8]
    others: { who: units, within: 1, of: target }
    steps:
      - { do: attack, to: others, damage: 5 }
  life-siphon:
    name: Life Siphon
    kind: attack
    cost: 3
    target: enemy
    range: [2, 5]
    steps:
      - { do: attack, damage: 4 }
      - { do: recover, amount: 3 }
      - { do: gain, what: taint, amount: 1 }
  plague:
    name: Plague
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    steps:
      - do: attack
        damage: 2
        onHit:
          - do: effect
            to: target
            until: mission
            traits: [{ on: turnStart, steps: [{ do: damage, to: self, amount: 2 }] }]
          - { do: manual, text: "That ends once it has discarded three cards." }
  reanimate:
    name: Reanimate
    kind: utility
    cost: 4
    steps:
      - { do: recover, amount: 5 }
      - { do: gain, what: taint, amount: 2 }
  deaths-grasp:
    name: Death's Grasp
    kind: attack
    cost: 3
    target: enemy
    range: [2, 6]
    steps:
      - { do: attack, damage: 5, onHit: [{ do: push, hexes: 2, pull: true }] }
  lich-form:
    name: Lich Form
    kind: utility
    cost: 5
    singleUse: true
    steps:
      - { do: effect, until: nextTurn, turns: 3, traits: [{ grant: unharmed }] }
      - { do: gain, what: taint, amount: 3 }
      - { do: manual, text: "Other damage spares you too, but reshuffles still add their blanks." }
