name: Bone Wand
kind: weapon
factions: [ossuarium]
craft: { scrap: 2 }
weight: light
school: death
cards:
  death-bolt:
    name: Death Bolt
    kind: attack
    cost: 1
    target: enemy
    range: [2, 4]
    steps:
      - { do: attack, damage: 2 }
  lifesteal:
    name: Lifesteal
    kind: attack
    cost: 2
    target: enemy
    range: [2, 3]
    steps:
      - { do: attack, damage: 2 }
      - { do: recover, amount: 1 }
  curse:
    name: Curse
    kind: utility
    cost: 1
    target: enemy
    range: [2, 4]
    steps:
      - { do: effect, to: target, condition: cursed, until: endOfNextTurn }
