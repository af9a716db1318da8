name: Emergent Weapon
kind: weapon
factions: [emergent]
prefix: emergent
cards:
  mantis-strikes:
    name: Mantis Strikes
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  chitin-claws:
    name: Chitin Claws
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 1, if: [{ has: morphed }, { ask: "Is it Assault form?" }] }]
  segmented-lash:
    name: Segmented Lash
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 2
    steps:
      - { do: attack, damage: 3 }
  multi-limb-barrage:
    name: Multi-Limb Barrage
    kind: attack
    copies: 2
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 2, times: 3 }
      - { do: manual, text: "You may share these attacks among the enemies beside you." }
  arthropod-fury:
    name: Arthropod Fury
    kind: attack
    cost: 3
    boost: [{ what: metamorph, amount: 1 }]
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6, traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }] }
  precision-strikes:
    name: Precision Strikes
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5 }
