name: Tribal Hunter
type: support
img: systems/penance/assets/tokens/thrown-spear-crucible.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 10, max: 10 }
  move: 6
  defense: 1
  notes: "Picks out the quarry, and keeps it at the end of a throw."
  behaviour:
    rank: support
    cards:
      - name: Hunter's Mark
        move: approach
        hexes: 3
        range: 8
        steps:
          - do: effect
            to: target
            condition: marked
            traits: [{ modify: incomingDamage, by: 1 }]
            until: endOfNextTurn
      - name: Harassing Strike
        priority: high
        move: approach
        hexes: 3
        range: 4
        steps: [{ do: attack, damage: 3 }]
        withdraw: 3
      - name: Pack Coordination
        priority: high
        move: approach
        when: [{ count: allies, within: 6, atLeast: 1 }]
        others: { who: allies, within: 2, max: 1 }
        steps:
          - { do: attack, damage: 5 }
          - { do: effect, to: others, traits: [{ modify: damage, by: 2 }], until: mission, once: true }
      - name: Scouting Run
        priority: low
        move: approach
        hexes: 8
        when: [{ count: enemies, within: 6, atMost: 0 }]
        range: 6
        steps:
          - do: effect
            to: target
            condition: marked
            traits: [{ modify: incomingDamage, by: 1 }]
            until: endOfNextTurn
      - name: Desperate Fury
        priority: high
        move: approach
        when: [{ count: enemies, within: 6, atLeast: 2 }]
        steps: [{ do: attack, damage: { count: enemies, within: 6, base: 4, each: 1, max: 3 } }]
        withdraw: 3
      - name: Volcanic Ambush
        move: approach
        hexes: 4
        leap: true
        when: [{ count: range, atMost: 5 }]
        steps: [{ do: attack, damage: 8 }, { do: damage, to: self, amount: 1 }]
