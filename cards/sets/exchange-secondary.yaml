name: Exchange Assets
kind: secondary
factions: [exchange]
prefix: exchange
cards:
  market-forecast:
    name: Market Forecast
    kind: utility
    copies: 2
    cost: 1
    boost: [{ what: credit, amount: 1 }]
    steps:
      - { do: foresee, amount: 3 }
      - { do: draw, amount: 1, if: [{ is: boosted }] }
  defense-contract:
    name: Defense Contract
    kind: reaction
    boost: [{ what: credit, amount: 1 }]
    steps:
      - { do: reduce, amount: 2, minimum: 1, if: [{ is: boosted, not: true }] }
      - { do: reduce, amount: 4, minimum: 1, if: [{ is: boosted }] }
  corporate-espionage:
    name: Corporate Espionage
    kind: utility
    cost: 2
    boost: [{ what: credit, amount: 2 }]
    target: enemy
    range: 6
    steps:
      - { do: manual, text: "The target shows you what it holds." }
      - { do: manual, text: "One of those cards, which you pick, is now yours.", if: [{ is: boosted }] }
  war-bonds:
    name: War Bonds
    kind: utility
    cost: 1
    steps:
      - { do: gain, what: credit, amount: 3 }
      - { do: gain, what: heat, amount: 1 }
  mercenary-contract:
    name: Mercenary Contract
    kind: utility
    cost: 2
    target: ally
    range: 4
    steps:
      - { do: move, to: target, hexes: 3 }
      - { do: manual, text: "It must be a Mercenary, and then attacks for 3." }
