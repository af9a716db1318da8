name: Vestige Weapon
kind: weapon
factions: [vestige]
prefix: vestige
cards:
  savage-strike:
    name: Savage Strike
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  rending-claws:
    name: Rending Claws
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 1, if: [{ count: kin, of: target, within: 1, atLeast: 1 }] }]
  leaping-pounce:
    name: Leaping Pounce
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: move, hexes: 3, straight: true }
      - { do: attack, damage: 4 }
  frenzy:
    name: Frenzy
    kind: attack
    copies: 2
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, times: 2 }
      - { do: gain, what: heat, amount: 1 }
  alphas-bite:
    name: Alpha's Bite
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 6
        traits: [{ modify: damage, by: 2, if: [{ count: kin, within: 1, atLeast: 2 }] }]
  bloodthirsty-rend:
    name: Bloodthirsty Rend
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5, onKill: [{ do: manual, text: "Attack an enemy beside you for 3." }] }
