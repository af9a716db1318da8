name: Nomad Weapon
kind: weapon
factions: [nomads]
prefix: nomads
cards:
  quick-slash:
    name: Quick Slash
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  pistol-shot:
    name: Pistol Shot
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 4
    steps:
      - { do: attack, damage: 3 }
  hit-and-run:
    name: Hit and Run
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
      - { do: move, hexes: 2 }
  opportunist-strike:
    name: Opportunist Strike
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: damage, by: 2, if: [{ count: moved, of: target, atLeast: 1 }] }]
  dual-wield:
    name: Dual Wield
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, times: 2 }
      - do: manual
        text: "The second attack is a shot, which may go to another enemy no further than 4 away."
  reckless-slash:
    name: Reckless Slash
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6 }
      - { do: lose, amount: 1, fromHand: true }
      - { do: move, hexes: 1 }
