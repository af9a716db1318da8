name: Abyssal Staff
kind: weapon
factions: [wyrd, emergent]
craft: { scrap: 6 }
weight: heavy
twoHanded: true
school: void
cards:
  void-storm:
    name: Void Storm
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    others: { who: enemies, within: 1, of: target }
    steps:
      - { do: attack, damage: 5, onHit: [{ do: gain, to: target, what: taint, amount: 1 }] }
      - { do: attack, to: others, damage: 3, onHit: [{ do: gain, to: target, what: taint, amount: 1 }] }
      - { do: gain, what: taint, amount: 2 }
  reality-fracture:
    name: Reality Fracture
    kind: attack
    cost: 3
    target: enemy
    range: [2, 6]
    steps:
      - { do: attack, damage: 6, traits: [{ grant: armourPiercing }] }
      - { do: gain, what: taint, amount: 2 }
  summon-shadow:
    name: Summon Shadow
    kind: utility
    cost: 3
    steps:
      - { do: summon, unit: shade }
      - { do: gain, what: taint, amount: 1 }
  dimensional-rift:
    name: Dimensional Rift
    kind: utility
    cost: 4
    target: enemy
    range: 99
    steps:
      - { do: manual, text: "Put the target wherever you like, up to 6 hexes away." }
      - { do: gain, what: taint, amount: 1 }
  void-drain:
    name: Void Drain
    kind: attack
    cost: 3
    target: enemy
    range: [3, 6]
    steps:
      - { do: attack, damage: 4, onHit: [{ do: gain, to: target, what: taint, amount: 1 }] }
      - { do: recover, amount: 2 }
      - { do: gain, what: taint, amount: 1 }
  shadow-tendrils:
    name: Shadow Tendrils
    kind: attack
    cost: 3
    target: enemy
    range: [2, 5]
    steps:
      - do: attack
        damage: 3
        onHit:
          - { do: push, hexes: 2, pull: true }
          - { do: effect, to: target, condition: staggered, until: endOfNextTurn }
  embrace-the-void:
    name: Embrace the Void
    kind: utility
    cost: 5
    singleUse: true
    steps:
      - { do: effect, until: endOfNextTurn, traits: [{ modify: damage, by: 3 }, { grant: armourPiercing }] }
      - { do: manual, text: "Meanwhile each spell that you play gives you 1 Taint." }
