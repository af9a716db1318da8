name: Relic Bearers
type: support
img: systems/penance/assets/tokens/holy-grail-church.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 10, max: 10 }
  move: 2
  defense: 2
  notes: They carry a cross that spits lightning at whatever comes near.
  behaviour:
    rank: support
    cards:
      - name: Advance the Relic
        priority: high
        move: approach
        others: { who: enemies, within: 2 }
        steps: [{ do: damage, to: others, amount: 2 }]
      - name: Consecrated Ground
        when: [{ count: allies, within: 3, atLeast: 1 }]
        others: { who: allies, within: 3 }
        steps:
          - do: effect
            to: others
            traits: [{ modify: defense, by: 1 }, { modify: damage, by: 1 }]
            until: endOfNextTurn
      - name: Defensive Circle
        priority: critical
        move: approach
        when: [{ count: hp, atMost: 5 }]
        target: casket
        steps: [{ do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }]
      - name: Divine Judgment
        priority: high
        when: [{ count: enemies, within: 3, atLeast: 2 }]
        others: { who: enemies, within: 3 }
        steps:
          - { do: attack, to: others, damage: 4, traits: [{ grant: armourPiercing }] }
          - { do: damage, to: self, amount: 2 }
      - name: Blessing of the Faithful
        move: approach
        target: woundedAlly
        range: 3
        others: { who: allies, within: 3 }
        steps:
          - { do: recover, to: target, amount: 5 }
          - { do: effect, to: others, traits: [{ modify: defense, by: 1 }], until: nextTurn }
          - { do: damage, to: self, amount: 1 }
      - name: Steadfast March
        priority: low
        move: approach
        others: { who: enemies, within: 1 }
        steps: [{ do: damage, to: others, amount: 1 }]
    orders:
      rally: { name: Rally, move: approach, hexes: 2 }
      attack:
        name: Attack
        move: approach
        others: { who: enemies, within: 1 }
        steps: [{ do: damage, amount: 3 }, { do: damage, to: others, amount: 3 }]
      defend:
        name: Defend
        steps: [{ do: effect, traits: [{ modify: defense, by: 4 }], until: nextTurn }]
      hold:
        name: Hold
        steps: [{ do: effect, traits: [{ modify: damage, by: 2 }], until: mission, once: true }]
