name: Crucible Secondary Equipment
kind: secondary
factions: [crucible]
craft: { credits: 30 }
weight: light
cards:
  lava-forged-shield:
    name: Lava-Forged Shield
    kind: reaction
    copies: 2
    steps:
      - { do: reduce, amount: 2, minimum: 1 }
      - { do: gain, what: forge, amount: 1 }
  volcanic-ward:
    name: Volcanic Ward
    kind: reaction
    copies: 2
    cost: 1
    steps:
      - { do: reduce, amount: 3, minimum: 1 }
      - { do: gain, what: forge, amount: 1 }
  forge-blessing:
    name: Forge Blessing
    kind: utility
    cost: 2
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: reduction, by: 2 }] }
      - { do: gain, what: forge, amount: 1 }
  magma-parry:
    name: Magma Parry
    kind: reaction
    requires: [{ is: melee }]
    steps:
      - { do: reduce, amount: 1 }
      - { do: damage, to: attacker, amount: 2 }
      - { do: gain, what: heat, amount: 1 }
  emberguard:
    name: Emberguard
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: nextTurn
        traits: [{ on: attacked, if: [{ is: melee }], steps: [{ do: damage, to: attacker, amount: 1 }] }]
