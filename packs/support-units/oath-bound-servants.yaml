name: Oath-Bound Servants
type: support
img: systems/penance/assets/tokens/manacles-wyrd.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 12, max: 12 }
  move: 3
  defense: 2
  notes: "They broke a bargain once, and are not allowed to again."
  behaviour:
    rank: support
    reminders:
      - "When a friendly casket would be destroyed, they may die in its place: it keeps 5 HP, and enemies within 3 hexes take 5 damage."
    cards:
      - name: "Clause: Protect"
        priority: high
        move: approach
        when: [{ count: range, atMost: 3 }]
        target: casket
        steps: [{ do: effect, to: target, traits: [{ modify: defense, by: 2 }], until: nextTurn }]
      - name: "Clause: Punish"
        priority: critical
        move: approach
        when: [{ has: marked, of: target }]
        steps: [{ do: attack, damage: 6, traits: [{ grant: armourPiercing }] }]
      - name: "Clause: Endure"
        when: [{ count: hp, atMost: 6 }]
        steps:
          - do: effect
            traits: [{ modify: defense, by: 4 }, { modify: reduction, by: 2 }]
            until: nextTurn
          - { do: recover, amount: 3 }
      - name: "Clause: Enforce"
        priority: high
        range: 3
        steps:
          - { do: damage, amount: 4 }
          - { do: effect, to: target, condition: marked, until: endOfNextTurn, turns: 3 }
      - { name: Bound March, priority: low, move: approach }
