name: Exchange
kind: core
factions: [exchange]
cards:
  war-profiteer:
    name: War Profiteer
    kind: passive
    traits:
      - on: enemyDestroyed
        if: [{ count: range, atMost: 6 }, { is: casket }]
        steps: [{ do: gain, what: credit, amount: 2 }]
      - on: allyDestroyed
        if: [{ count: range, atMost: 6 }, { is: casket }]
        steps: [{ do: gain, what: credit, amount: 2 }]
      - on: kill
        if: [{ count: range, atMost: 6 }, { is: casket }]
        steps: [{ do: gain, what: credit, amount: 1 }]
  hire-mercenary:
    name: Hire Mercenary
    kind: utility
    price: [{ what: credit, amount: 3 }]
    steps:
      - { do: summon, unit: mercenary, within: 3, most: 2 }
  economic-leverage:
    name: Economic Leverage
    kind: utility
    cost: 2
    target: enemy
    range: 6
    steps:
      - { do: damage, amount: 4, if: [{ ask: "Does the target choose the damage?" }] }
      - do: effect
        to: target
        until: endOfNextTurn
        traits: [{ on: turnStart, steps: [{ do: remove, what: sp, amount: all }] }]
        if: [{ ask: "Does the target choose the damage?", not: true }]
  market-manipulation:
    name: Market Manipulation
    kind: utility
    price: [{ what: credit, amount: 2 }]
    others: { who: enemies, within: 4, of: self }
    steps:
      - { do: effect, to: others, until: endOfNextTurn, traits: [{ modify: cardCost, by: 1 }] }
  hostile-takeover:
    name: Hostile Takeover
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6, onKill: [{ do: gain, what: credit, amount: 4 }, { do: recover, amount: 2 }] }
  insurance-policy:
    name: Insurance Policy
    kind: reaction
    price: [{ what: credit, amount: 3 }]
    limit: turn
    steps:
      - { do: reduce, amount: all }
      - { do: gain, what: heat, amount: 1 }
  bribe:
    name: Bribe
    kind: utility
    cost: 2
    boost: [{ what: credit, amount: 2 }]
    target: enemy
    range: 4
    steps:
      - do: effect
        to: target
        until: endOfNextTurn
        once: true
        traits: [{ modify: targetNumber, by: 2 }]
        if: [{ is: boosted, not: true }]
      - do: effect
        to: target
        until: endOfNextTurn
        turns: 2
        once: true
        traits: [{ modify: targetNumber, by: 2 }]
        if: [{ is: boosted }]
      - { do: manual, text: "It also moves 1 hex fewer for that long." }
  contract-enforcement:
    name: Contract Enforcement
    kind: utility
    cost: 2
    boost: [{ what: credit, amount: 1 }]
    others: { who: allies, within: 4, of: self, max: 2 }
    steps:
      - do: effect
        to: others
        until: endOfNextTurn
        traits: [{ modify: damage, by: 2 }, { modify: defense, by: 2 }]
        if: [{ is: boosted, not: true }]
      - do: effect
        to: others
        until: endOfNextTurn
        turns: 2
        traits: [{ modify: damage, by: 2 }, { modify: defense, by: 2 }]
        if: [{ is: boosted }]
      - { do: manual, text: "Pick only Mercenaries." }
  auction-bid:
    name: Auction Bid
    kind: utility
    steps:
      - { do: manual, text: "Pay up to 5 Credit tokens, each of which buys one draw." }
  golden-parachute:
    name: Golden Parachute
    kind: utility
    price: [{ what: credit, amount: 5 }]
    requires: [{ count: hp, atMost: 5 }]
    limit: mission
    steps:
      - { do: recover, amount: 8 }
      - { do: remove, what: heat, amount: all }
      - { do: effect, until: mission, traits: [{ modify: defense, by: 1 }] }
