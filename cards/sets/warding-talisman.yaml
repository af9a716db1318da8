name: Warding Talisman
kind: accessory
craft: { scrap: 4 }
weight: light
cards:
  protective-ward:
    name: Protective Ward
    kind: reaction
    steps:
      - { do: reduce, amount: 2 }
  deflection-field:
    name: Deflection Field
    kind: defense
    cost: 2
    steps:
      - do: effect
        until: nextTurn
        traits:
          - { modify: defense, by: 2 }
          - { on: attacked, steps: [{ do: damage, to: attacker, amount: 1 }] }
  luck-charm:
    name: Luck Charm
    kind: passive
    traits:
      - { modify: reduction, by: 2, if: [{ count: amount, atLeast: 5 }], limit: turn }
