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
  bloodthirsty-rend:
    name: Bloodthirsty Rend
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5, onKill: [{ do: manual, text: "Attack an enemy beside you for 3." }] }
