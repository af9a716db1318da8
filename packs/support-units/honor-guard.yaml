name: Honor Guard
type: support
img: systems/penance/assets/tokens/shield-bash-crucible.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 12, max: 12 }
  move: 4
  defense: 3
  notes: Sworn to stand between its pilot and the next blow.
  behaviour:
    rank: support
    rebirth: { name: Unbreakable, hp: 1 }
    cards:
      - name: Protective Stance
        move: approach
        hexes: 3
        when: [{ count: range, atMost: 4 }]
        target: woundedAlly
        steps:
          - do: effect
            to: target
            traits: [{ modify: reduction, by: 2 }]
            until: endOfNextTurn
            once: true
          - { do: gain, what: forge, amount: 1 }
      - name: Challenge Accepted
        priority: high
        move: approach
        steps: [{ do: attack, damage: 5, onKill: [{ do: gain, what: forge, amount: 2 }] }]
      - name: Shield Wall Formation
        priority: high
        when: [{ count: allies, within: 3, atLeast: 2 }]
        others: { who: allies, within: 3 }
        steps:
          - { do: effect, to: others, traits: [{ modify: defense, by: 2 }], until: nextTurn }
          - { do: effect, traits: [{ modify: defense, by: 1 }], until: nextTurn }
          - { do: gain, what: forge, amount: 1 }
      - name: Lava Stance
        priority: low
        move: approach
        steps:
          - { do: effect, traits: [{ modify: damage, by: 2 }], until: mission, once: true }
          - { do: gain, what: forge, amount: 1 }
      - name: Retribution Strike
        priority: high
        move: approach
        when: [{ count: allies, within: 3, atLeast: 1 }]
        steps: [{ do: attack, damage: 6 }]
      - name: Last Stand
        priority: critical
        once: true
        when: [{ count: hp, atMost: 4 }]
        others: { who: allies, within: 3 }
        steps:
          - { do: effect, traits: [{ modify: damage, by: 3 }], until: endOfNextTurn, turns: 2 }
          - { do: effect, to: others, traits: [{ modify: damage, by: 1 }], until: endOfNextTurn }
          - { do: gain, what: forge, amount: 2 }
