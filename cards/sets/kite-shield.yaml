name: Kite Shield
kind: shield
craft: { scrap: 3 }
weight: medium
cards:
  shield-block:
    name: Shield Block
    kind: reaction
    steps:
      - { do: reduce, amount: 2 }
  shield-charge:
    name: Shield Charge
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: move, hexes: 2 }
      - { do: attack, damage: 3, onHit: [{ do: push, hexes: 1 }] }
  defensive-stance:
    name: Defensive Stance
    kind: defense
    cost: 2
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
