name: Rune Sentinel
type: support
img: systems/penance/assets/tokens/rock-golem-dwarves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 15, max: 15 }
  move: 3
  defense: 3
  notes: Carved stone that charges its runes as it walks.
  behaviour:
    rank: support
    cards:
      - name: Crushing Blow
        priority: high
        move: approach
        when: [{ count: range, atMost: 4 }]
        steps:
          - do: attack
            damage: 7
            traits: [{ modify: ignoreDefense, by: 2 }]
            onHit: [{ do: effect, to: target, condition: slowed, until: endOfNextTurn }]
          - { do: gain, what: runes, amount: 1 }
      - name: Runic Barrier
        priority: high
        move: approach
        when: [{ count: range, atMost: 3 }]
        target: casket
        others: { who: allies, within: 2 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }
          - { do: effect, to: others, traits: [{ modify: defense, by: 1 }], until: nextTurn }
      - name: Stone Skin
        priority: critical
        when: [{ count: hp, atMost: 7 }]
        steps:
          - { do: recover, amount: 5 }
          - { do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }
          - { do: remove, what: runes, amount: 1 }
      - name: Rune Pulse
        when: [{ count: runes, atLeast: 2 }]
        others: { who: enemies, within: 2 }
        steps:
          - do: attack
            to: others
            damage: { count: runes, each: 3 }
            onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
          - { do: remove, what: runes, amount: all }
      - name: Advance Steadily
        move: approach
        leap: true
        when: [{ count: enemies, within: 2, atMost: 0 }]
        steps:
          - { do: effect, traits: [{ modify: defense, by: 1 }], until: nextTurn }
          - { do: gain, what: runes, amount: 2 }
      - { name: Runic Patrol, priority: low, move: approach, steps: [{ do: gain, what: runes, amount: 1 }] }
    orders:
      rally: { name: Rally, move: approach, hexes: 3, steps: [{ do: gain, what: runes, amount: 1 }] }
      attack:
        name: Attack
        move: approach
        steps:
          - do: attack
            damage: 8
            traits: [{ modify: ignoreDefense, by: 3 }]
            onHit: [{ do: effect, to: target, condition: slowed, until: endOfNextTurn }]
      defend:
        name: Defend
        steps:
          - { do: effect, traits: [{ modify: defense, by: 4 }], until: nextTurn }
          - { do: recover, amount: 3 }
      hold: { name: Hold, steps: [{ do: gain, what: runes, amount: 2 }] }
