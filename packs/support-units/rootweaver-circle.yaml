name: Rootweaver Circle
type: support
img: systems/penance/assets/tokens/tree-roots-elves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 2
  defense: 2
  notes: "Druids who take root, and turn the ground against the enemy."
  behaviour:
    rank: support
    cards:
      - name: Root Deep
        priority: low
        others: { who: allies, within: 4 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 1 }], until: nextTurn }
          - { do: recover, to: others, amount: 1 }
      - name: Entangle
        priority: critical
        range: 4
        steps:
          - { do: effect, to: target, condition: rooted, until: endOfNextTurn }
          - { do: effect, to: target, traits: [{ modify: targetNumber, by: 2 }], until: endOfNextTurn }
      - name: Verdant Growth
        priority: high
        when: [{ count: hp, of: target, atMost: 10 }]
        target: woundedAlly
        range: 3
        steps: [{ do: recover, to: target, amount: 3 }]
      - name: Thorn Eruption
        others: { who: enemies, within: 3 }
        steps: [{ do: attack, to: others, damage: 3 }]
      - name: Forest Sanctuary
        priority: high
        when: [{ count: hp, atMost: 4 }]
        others: { who: allies, within: 2 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }
          - { do: recover, to: others, amount: 2 }
      - { name: Uproot, priority: low, move: approach, target: casket, range: 2 }
    orders:
      rally: { name: Rally, move: approach, hexes: 2 }
      attack:
        name: Attack
        move: approach
        range: 4
        others: { who: enemies, within: 4 }
        steps: [{ do: attack, damage: 4 }, { do: attack, to: others, damage: 4 }]
      defend:
        name: Defend
        others: { who: allies, within: 3 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }
          - { do: effect, to: others, traits: [{ modify: defense, by: 1 }], until: nextTurn }
