name: Mace
kind: weapon
craft: { scrap: 4 }
weight: medium
cards:
  crush:
    name: Crush
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  shield-break:
    name: Shield Break
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        onHit: [{ do: manual, text: "One shield card goes from the target's hand to its graveyard." }]
  stun-strike:
    name: Stun Strike
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        onHit:
          - do: effect
            to: target
            condition: staggered
            until: endOfNextTurn
            traits: [{ modify: maxSp, by: -2 }]
  overhead-smash:
    name: Overhead Smash
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6 }
      - { do: gain, what: heat, amount: 1 }
  backswing:
    name: Backswing
    kind: attack
    cost: 2
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self, max: 1 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 2 }
