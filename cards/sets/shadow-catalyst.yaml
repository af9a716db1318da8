name: Shadow Catalyst
kind: weapon
factions: [wyrd, ossuarium, emergent]
craft: { scrap: 2 }
weight: light
school: void
cards:
  void-bolt:
    name: Void Bolt
    kind: attack
    cost: 1
    target: enemy
    range: [2, 4]
    steps:
      - { do: attack, damage: 2, traits: [{ modify: ignoreDefense, by: 1 }] }
  dark-shield:
    name: Dark Shield
    kind: reaction
    steps:
      - { do: reduce, amount: 1 }
      - { do: gain, what: taint, amount: 1 }
  shadow-step:
    name: Shadow Step
    kind: movement
    cost: 2
    steps:
      - { do: move, hexes: 2, teleport: true }
      - { do: gain, what: taint, amount: 1 }
