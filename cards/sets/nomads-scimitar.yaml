name: Nomads Scimitar
kind: weapon
factions: [nomads]
craft: { credits: 40 }
weight: light
cards:
  quick-slash:
    name: Quick Slash
    ids: [nomads-quick-slash]
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  dash-strike:
    name: Dash Strike
    ids: [nomads-dash-strike]
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: move, hexes: 2 }
      - { do: attack, damage: 3, traits: [{ modify: damage, by: 1, if: [{ count: moved, atLeast: 1 }] }] }
  whirlwind-slash:
    name: Whirlwind Slash
    ids: [nomads-whirlwind-slash]
    kind: attack
    cost: 4
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 4 }
      - { do: turn, sides: 1 }
  riposte:
    name: Riposte
    ids: [nomads-riposte]
    kind: reaction
    requires: [{ is: melee }]
    steps:
      - { do: damage, to: attacker, amount: 3 }
