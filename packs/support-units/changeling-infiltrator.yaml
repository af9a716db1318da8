name: Changeling Infiltrator
type: support
img: systems/penance/assets/tokens/duality-mask-wyrd.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 4
  defense: 1
  notes: Wears the face of whoever it touched last.
  behaviour:
    rank: support
    cards:
      - name: Steal Face
        when: [{ count: enemies, within: 2, atLeast: 1 }]
        steps:
          - { do: effect, traits: [{ modify: evasion, by: 4 }], until: nextTurn }
          - { do: effect, traits: [{ modify: damage, by: 3 }], until: mission, once: true }
      - name: Friendly Fire
        priority: high
        move: approach
        when: [{ count: enemies, within: 4, atLeast: 2 }]
        others: { who: enemies, within: 2 }
        steps: [{ do: damage, to: others, amount: 3 }]
      - name: Mirror Assassination
        priority: critical
        move: flank
        when: [{ count: range, atMost: 2 }]
        steps: [{ do: attack, damage: 7, traits: [{ grant: armourPiercing }] }]
      - name: False Orders
        range: 4
        steps: [{ do: effect, to: target, traits: [{ modify: maxSp, by: -2 }], until: endOfNextTurn }]
      - name: Panic Reveal
        priority: critical
        when: [{ count: hp, atMost: 3 }]
        others: { who: enemies, within: 3 }
        save: 5
        steps:
          - { do: effect, to: others, traits: [{ modify: maxSp, by: -3 }], until: endOfNextTurn }
          - { do: recover, amount: 3 }
      - name: Shadow Walk
        priority: low
        move: approach
        steps: [{ do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }]
