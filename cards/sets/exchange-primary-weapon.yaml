name: Exchange Primary Weapon
kind: weapon
factions: [exchange]
craft: { credits: 50 }
weight: medium
cards:
  contract-blade:
    name: Contract Blade
    kind: attack
    copies: 3
    cost: 2
    boost: [{ what: credit, amount: 3 }]
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, traits: [{ modify: damage, by: 3, if: [{ is: boosted }] }] }
      - { do: gain, what: credit, amount: 1, if: [{ is: boosted, not: true }] }
  mercenary-strike:
    name: Mercenary Strike
    kind: attack
    copies: 2
    cost: 3
    boost: [{ what: credit, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        traits:
          - { modify: damage, by: 2, if: [{ is: boosted }] }
          - { grant: armourPiercing, if: [{ is: boosted }] }
  profit-margin:
    name: Profit Margin
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 6
        onHit: [{ do: gain, what: credit, amount: 1, if: [{ count: amount, atLeast: 1 }] }]
  calculated-assault:
    name: Calculated Assault
    kind: attack
    copies: 2
    cost: 2
    boost: [{ what: credit, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits:
          - { modify: damage, by: 2, if: [{ is: boosted }] }
          - { grant: armourPiercing, if: [{ is: boosted }] }
      - { do: gain, what: credit, amount: 1, if: [{ is: boosted, not: true }] }
  liquidation-shot:
    name: Liquidation Shot
    kind: attack
    copies: 2
    cost: 3
    boost: [{ what: credit, amount: 2 }]
    target: enemy
    range: 4
    steps:
      - do: attack
        damage: 5
        traits:
          - { modify: damage, by: 2, if: [{ is: boosted }] }
          - { grant: armourPiercing, if: [{ is: boosted }] }
  hostile-takeover:
    name: Hostile Takeover
    kind: attack
    cost: 5
    boost: [{ what: credit, amount: 4 }]
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 7
        traits:
          - { modify: damage, by: 3, if: [{ is: boosted }] }
          - { grant: armourPiercing, if: [{ is: boosted }] }
          - { grant: unblockable, if: [{ is: boosted }] }
