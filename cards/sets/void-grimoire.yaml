name: Void Grimoire
kind: weapon
factions: [wyrd, ossuarium, emergent]
craft: { scrap: 4 }
weight: medium
school: void
cards:
  reality-tear:
    name: Reality Tear
    kind: attack
    cost: 2
    target: enemy
    range: [3, 6]
    steps:
      - { do: attack, damage: 4, traits: [{ modify: ignoreDefense, by: 2 }] }
      - { do: gain, what: taint, amount: 1 }
  void-prison:
    name: Void Prison
    kind: attack
    cost: 3
    target: enemy
    range: [2, 5]
    steps:
      - do: attack
        damage: 2
        onHit:
          - { do: effect, to: target, condition: staggered, until: endOfNextTurn }
          - { do: manual, text: "That hit also moves it 1 hex, on the side that a d6 shows." }
  shadow-form:
    name: Shadow Form
    kind: defense
    cost: 2
    steps:
      - do: effect
        until: nextTurn
        traits: [{ modify: defense, by: 2 }, { grant: untargetable, if: [{ is: melee, not: true }] }]
      - { do: gain, what: taint, amount: 1 }
  corruption-burst:
    name: Corruption Burst
    kind: attack
    cost: 3
    target: enemy
    range: [3, 6]
    steps:
      - { do: attack, damage: 3, onHit: [{ do: gain, to: target, what: taint, amount: 1 }] }
      - { do: gain, what: taint, amount: 1 }
  phase-shift:
    name: Phase Shift
    kind: movement
    cost: 2
    steps:
      - { do: move, hexes: 3, teleport: true }
      - { do: gain, what: taint, amount: 1 }
