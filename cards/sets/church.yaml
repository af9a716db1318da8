name: Church
kind: core
factions: [church]
cards:
  blood-offering:
    name: Blood Offering
    kind: utility
    limit: turn
    steps:
      - { do: lose, amount: 1 }
      - do: effect
        until: thisTurn
        once: true
        traits:
          - { modify: damage, by: 2 }
          - { modify: ignoreDefense, by: 1 }
          - { modify: targetNumber, by: -1 }
  martyrdom-protocol:
    name: Martyrdom Protocol
    kind: reaction
    target: ally
    range: 2
    steps:
      - { do: redirect }
      - { do: gain, what: heat, amount: 1 }
  righteous-fury:
    name: Righteous Fury
    kind: passive
    traits:
      - { on: allyDestroyed, if: [{ is: casket }], steps: [{ do: gain, what: fury, amount: 1 }] }
      - { modify: damage, by: { count: fury, max: 3 } }
  consecrated-ground:
    name: Consecrated Ground
    kind: utility
    cost: 3
    others: { who: allies, within: 3, of: self }
    steps:
      - do: effect
        to: others
        until: endOfNextTurn
        traits: [{ on: turnStart, steps: [{ do: recover, amount: 2 }] }]
  last-rites:
    name: Last Rites
    kind: passive
    traits:
      - on: allyDestroyed
        if: [{ count: range, atMost: 3 }, { is: casket }]
        steps: [{ do: recover, amount: 5 }, { do: draw, amount: 2 }]
  righteous-wrath:
    name: Righteous Wrath
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        traits:
          - { modify: advantage, by: 1 }
          - { modify: damage, by: 2, if: [{ count: kills, of: target, atLeast: 1 }] }
  divine-judgment:
    name: Divine Judgment
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 8
        traits: [{ modify: ignoreDefense, by: 1 }]
        onMiss:
          - { do: gain, what: sp, amount: 2 }
          - { do: effect, until: mission, once: true, traits: [{ modify: damage, by: 3 }] }
  flagellants-zeal:
    name: Flagellant's Zeal
    kind: utility
    limit: mission
    steps:
      - { do: gain, what: sp, amount: 5 }
      - { do: gain, what: heat, amount: 2 }
  absolution:
    name: Absolution
    kind: utility
    cost: 3
    steps:
      - { do: remove, what: heat, amount: 3 }
      - { do: recover, amount: 3 }
  chains-of-penance:
    name: Chains of Penance
    kind: attack
    cost: 3
    target: enemy
    range: 4
    steps:
      - do: attack
        damage: 4
        onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn }]
      - { do: lose, amount: 1 }
