name: Adaptation Form
type: support
img: systems/penance/assets/tokens/praying-mantis-emergent.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 10, max: 10 }
  move: 5
  defense: 1
  notes: Grows whatever limbs the moment asks for.
  behaviour:
    rank: support
    cards:
      - name: Assault Form Shift
        priority: high
        move: approach
        when: [{ count: enemies, within: 6, atLeast: 1 }]
        others: { who: allies, within: 4 }
        steps:
          - do: effect
            traits: [{ modify: damage, by: 3 }, { modify: defense, by: -1 }]
            until: endOfNextTurn
            turns: 2
          - { do: effect, to: others, traits: [{ modify: damage, by: 1 }], until: endOfNextTurn }
      - name: Tank Form Shift
        priority: critical
        when: [{ count: hp, atMost: 5 }]
        others: { who: allies, within: 4 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn, turns: 2 }
          - { do: effect, to: others, traits: [{ modify: defense, by: 1 }], until: nextTurn }
      - name: Scout Form Shift
        priority: high
        move: approach
        hexes: 8
        leap: true
        when: [{ count: enemies, within: 6, atMost: 0 }]
      - name: Support Form Shift
        target: woundedAlly
        range: 4
        others: { who: allies, within: 4 }
        steps:
          - { do: recover, to: target, amount: 2 }
          - { do: recover, to: others, amount: 2 }
          - { do: gain, what: metamorph, amount: 2 }
      - name: Revert to Base
        priority: low
        move: approach
        target: casket
        steps: [{ do: gain, what: metamorph, amount: 1 }]
      - name: Synchronized Strike
        priority: high
        move: approach
        steps:
          - do: attack
            damage: 4
            traits: [{ modify: damage, by: 2, if: [{ count: allies, within: 2, atLeast: 1 }] }]
