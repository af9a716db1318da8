name: Church Zealot
type: support
img: systems/penance/assets/tokens/cultist-church.svg
system:
  hp: { value: 18, max: 18 }
  move: 4
  defense: 1
  notes: "Opens its own veins before yours, and is at its worst when nearly dead."
  behaviour:
    rank: elite
    dice: true
    traits: [{ modify: damage, by: 2, if: [{ count: hp, atMost: 8 }] }]
    lastAct:
      name: Last Rites
      others: { who: enemies, within: 1, max: 1 }
      steps: [{ do: damage, to: others, amount: 10 }]
    cards:
      - name: Blood Offering
        priority: low
        copies: 4
        move: approach
        when: [{ count: hp, atLeast: 5 }]
        steps:
          - { do: damage, to: self, amount: 2 }
          - do: effect
            traits: [{ modify: damage, by: 3 }, { modify: ignoreDefense, by: 1 }]
            until: mission
            once: true
      - name: Martyrdom Protocol
        priority: low
        copies: 3
        move: approach
        target: ally
        range: 2
        steps:
          - do: effect
            to: target
            traits: [{ modify: reduction, by: 3 }]
            until: endOfNextTurn
            once: true
          - { do: damage, to: self, amount: 1 }
      - name: Righteous Fury
        priority: high
        copies: 3
        move: approach
        steps:
          - do: attack
            damage: 10
            onKill: [{ do: effect, traits: [{ modify: damage, by: 1 }], until: mission }]
      - name: Divine Judgment
        priority: critical
        copies: 2
        move: approach
        when: [{ count: hp, atMost: 9 }]
        steps: [{ do: attack, damage: 16, traits: [{ grant: armourPiercing }] }]
      - name: Consecrated Ground
        priority: low
        copies: 2
        when: [{ count: allies, within: 1, atLeast: 1 }]
        others: { who: allies, within: 1 }
        steps:
          - do: effect
            to: others
            traits: [{ on: turnStart, steps: [{ do: recover, amount: 1 }] }]
            until: endOfNextTurn
            turns: 3
      - { name: Advance, priority: low, copies: 2, move: approach }
