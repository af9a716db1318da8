name: Mutation Hulk
type: support
img: systems/penance/assets/tokens/troll-vestige.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 16, max: 16 }
  move: 3
  defense: 2
  notes: Grows something new round every wound.
  behaviour:
    rank: support
    traits:
      - on: turnStart
        steps: [{ do: recover, amount: 2 }, { do: recover, amount: 3, if: [{ count: hp, atMost: 6 }] }]
    reminders:
      - "Each time that it is damaged, roll 1d6: 1 or 2 adds 1 Defense, 3 or 4 adds 1 damage, 5 or 6 adds 1 range, to at most 3 of each."
    cards:
      - name: Hulk Smash
        priority: high
        move: approach
        steps:
          - do: attack
            damage: 8
            onHit:
              - do: effect
                to: target
                condition: rooted
                until: endOfNextTurn
                if: [{ count: hp, of: target, atMost: 9 }]
      - name: Frenzy Mode
        priority: critical
        move: approach
        hexes: 5
        when: [{ count: hp, atMost: 8 }]
        steps: [{ do: attack, damage: 12 }]
    orders:
      attack: { name: Attack, move: approach, steps: [{ do: attack, damage: 10 }] }
      defend:
        name: Defend
        steps:
          - { do: effect, traits: [{ modify: defense, by: 4 }], until: nextTurn }
          - { do: effect, traits: [{ modify: defense, by: 1 }], until: mission }
      hold: { name: Hold, steps: [{ do: recover, amount: 6 }] }
