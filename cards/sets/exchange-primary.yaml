name: Exchange Weapon
kind: weapon
factions: [exchange]
prefix: exchange
cards:
  ledger-strike:
    name: Ledger Strike
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, traits: [{ modify: damage, by: 1, if: [{ count: credit, atLeast: 3 }] }] }
  coin-throw:
    name: Coin Throw
    kind: attack
    copies: 3
    cost: 2
    boost: [{ what: credit, amount: 1 }]
    target: enemy
    range: 4
    steps:
      - { do: attack, damage: 2, traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }] }
  hostile-acquisition:
    name: Hostile Acquisition
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        traits:
          - { modify: damage, by: 2, if: [{ ask: "Does a Mercenary of yours stand beside the target?" }] }
  buyout-strike:
    name: Buyout Strike
    kind: attack
    copies: 2
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 6
        onKill: [{ do: summon, unit: mercenary }]
  executive-order:
    name: Executive Order
    kind: attack
    cost: 3
    target: enemy
    range: 6
    steps:
      - do: attack
        damage: 4
        onHit:
          - do: effect
            to: target
            condition: staggered
            until: endOfNextTurn
            traits: [{ modify: maxSp, by: -2 }]
  liquidation:
    name: Liquidation
    kind: attack
    cost: 3
    boost: [{ what: credit, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5, traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }] }
