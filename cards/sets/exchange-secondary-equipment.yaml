name: Exchange Secondary Equipment
kind: secondary
factions: [exchange]
craft: { credits: 30 }
weight: light
cards:
  expense-report:
    name: Expense Report
    kind: reaction
    copies: 2
    steps:
      - { do: reduce, amount: 2, minimum: 1 }
      - { do: gain, what: credit, amount: 1 }
  insurance-policy:
    name: Insurance Policy
    kind: reaction
    copies: 2
    cost: 1
    boost: [{ what: credit, amount: 2 }]
    steps:
      - { do: reduce, amount: 2, minimum: 1, if: [{ is: boosted, not: true }] }
      - { do: reduce, amount: 5, minimum: 1, if: [{ is: boosted }] }
  golden-parachute:
    name: Golden Parachute
    kind: utility
    cost: 2
    boost: [{ what: credit, amount: 3 }]
    steps:
      - do: effect
        until: nextTurn
        traits: [{ modify: reduction, by: 2 }]
        if: [{ is: boosted, not: true }]
      - { do: effect, until: nextTurn, traits: [{ modify: reduction, by: 4 }], if: [{ is: boosted }] }
  contract-breach-penalty:
    name: Contract Breach Penalty
    kind: reaction
    requires: [{ is: melee }]
    steps:
      - { do: damage, to: attacker, amount: 2 }
      - { do: gain, what: credit, amount: 1 }
  asset-protection:
    name: Asset Protection
    kind: utility
    cost: 1
    boost: [{ what: credit, amount: 2 }]
    steps:
      - do: effect
        until: nextTurn
        traits: [{ modify: defense, by: 2 }]
        if: [{ is: boosted, not: true }]
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 4 }], if: [{ is: boosted }] }
