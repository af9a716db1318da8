name: Pixie Swarm
type: support
img: systems/penance/assets/tokens/fairy-wyrd.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 5, max: 5 }
  move: 6
  defense: 0
  notes: "Thieves the size of a thumb, and far too many to swat."
  behaviour:
    rank: support
    flying: true
    traits: [{ on: attacked, steps: [{ do: recover, amount: 2 }] }]
    cards:
      - name: Mischief Cloud
        priority: high
        move: approach
        others: { who: enemies, within: 2 }
        steps: [{ do: discard, to: others, amount: 1, random: true }]
      - name: Stolen Face
        when: [{ count: enemies, within: 3, atLeast: 1 }]
        others: { who: allies, within: 3 }
        steps:
          - { do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }
          - { do: effect, to: others, traits: [{ modify: evasion, by: 2 }], until: nextTurn }
      - { name: Fairy Ring Teleport, priority: low, move: approach, hexes: 8, target: casket }
      - name: Wyrd Token Heist
        priority: high
        when: [{ count: bargain, of: target, atLeast: 1 }]
        range: 2
        steps: [{ do: remove, what: bargain, amount: 2, to: target }, { do: damage, amount: 3 }]
      - name: Distraction Dance
        when: [{ count: enemies, within: 3, atLeast: 2 }]
        others: { who: enemies, within: 3 }
        steps:
          - do: effect
            to: others
            traits: [{ modify: targetNumber, by: 1 }, { modify: moveCost, by: 1 }]
            until: endOfNextTurn
          - { do: damage, to: self, amount: 1 }
