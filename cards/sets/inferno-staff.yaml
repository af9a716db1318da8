name: Inferno Staff
kind: weapon
factions: [church, wyrd]
craft: { scrap: 6 }
weight: heavy
twoHanded: true
school: fire
cards:
  firestorm:
    name: Firestorm
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    others: { who: units, within: 1, of: target }
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 2 }
      - { do: gain, what: heat, amount: 2 }
  phoenix-flame:
    name: Phoenix Flame
    kind: utility
    cost: 3
    steps:
      - { do: recover, amount: 3 }
      - { do: gain, what: heat, amount: 2 }
  meteor-strike:
    name: Meteor Strike
    kind: attack
    cost: 5
    target: enemy
    range: [4, 8]
    steps:
      - { do: attack, damage: 6, onHit: [{ do: zone, to: target, terrain: fire }] }
      - { do: gain, what: heat, amount: 3 }
  flame-burst:
    name: Flame Burst
    kind: attack
    cost: 2
    target: enemy
    range: [2, 5]
    steps:
      - { do: attack, damage: 3, times: 2 }
      - { do: gain, what: heat, amount: 1 }
      - { do: manual, text: "You may share these attacks between two targets." }
  molten-armor:
    name: Molten Armor
    kind: defense
    cost: 2
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
      - do: effect
        to: others
        until: endOfNextTurn
        traits: [{ on: turnStart, steps: [{ do: damage, to: self, amount: 1 }] }]
  cinder-blast:
    name: Cinder Blast
    kind: attack
    cost: 3
    target: enemy
    range: [3, 6]
    steps:
      - { do: attack, damage: 4, onHit: [{ do: push, hexes: 1 }] }
      - { do: gain, what: heat, amount: 1 }
  infernal-resurrection:
    name: Infernal Resurrection
    kind: reaction
    cost: 4
    requires: [{ is: lethal }]
    singleUse: true
    steps:
      - { do: reduce, amount: all }
      - { do: gain, what: heat, amount: 4 }
