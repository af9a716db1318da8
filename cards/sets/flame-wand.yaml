name: Flame Wand
kind: weapon
factions: [church, wyrd, elves]
craft: { scrap: 2 }
weight: light
school: fire
cards:
  ember-bolt:
    name: Ember Bolt
    kind: attack
    cost: 1
    target: enemy
    range: [2, 4]
    steps:
      - { do: attack, damage: 2, onHit: [{ do: gain, to: target, what: heat, amount: 1 }] }
  flame-shield:
    name: Flame Shield
    kind: reaction
    cost: 1
    steps:
      - { do: reduce, amount: 1 }
      - { do: gain, to: attacker, what: heat, amount: 1 }
  ignite:
    name: Ignite
    kind: attack
    cost: 2
    target: enemy
    range: [2, 3]
    steps:
      - { do: attack, damage: 1, onHit: [{ do: gain, to: target, what: heat, amount: 2 }] }
