name: Flail
kind: weapon
craft: { scrap: 4 }
weight: medium
cards:
  wild-swing:
    name: Wild Swing
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, traits: [{ modify: ignoreDefense, by: 1 }] }
  overhead-crush:
    name: Overhead Crush
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
      - { do: gain, what: heat, amount: 1 }
  chain-wrap:
    name: Chain Wrap
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 2
        onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
  momentum-strike:
    name: Momentum Strike
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5 }
      - { do: gain, what: heat, amount: 2 }
  defensive-spin:
    name: Defensive Spin
    kind: defense
    cost: 1
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 1 }] }
