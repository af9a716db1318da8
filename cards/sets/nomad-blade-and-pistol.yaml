name: Nomad Blade and Pistol
kind: weapon
factions: [nomads]
cards:
  quick-slash:
    name: Quick Slash
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6 }
  pistol-shot:
    name: Pistol Shot
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 4
    steps:
      - { do: attack, damage: 6 }
  hit-and-run:
    name: Hit and Run
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 7 }
      - { do: move, hexes: 2 }
  opportunist-strike:
    name: Opportunist Strike
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    requires: [{ count: moved, of: target, atLeast: 1 }]
    steps:
      - { do: attack, damage: 8 }
  dual-wield:
    name: Dual Wield
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6, times: 2 }
      - do: manual
        text: "The second attack is a shot, which may go to another enemy no further than 4 away."
  desperate-gambit:
    name: Desperate Gambit
    ids: [desperate-gambit-atk]
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 9 }
      - { do: lose, amount: 1, fromHand: true }
      - { do: move, hexes: 1 }
