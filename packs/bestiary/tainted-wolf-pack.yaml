name: Tainted Wolf Pack
type: support
img: systems/penance/assets/tokens/wolf-head-void.svg
system:
  hp: { value: 5, max: 5 }
  move: 6
  defense: 0
  notes: "One token is one wolf. Alone it circles, and with a packmate near it goes for the throat."
  behaviour:
    rank: swarm
    dice: true
    cards:
      - name: Pack Attack
        priority: high
        copies: 3
        move: flank
        when: [{ count: allies, within: 2, atLeast: 1 }]
        steps: [{ do: attack, damage: 8 }]
      - { name: Lunge, move: approach, hexes: 6, steps: [{ do: attack, damage: 6 }] }
      - name: Howl
        priority: low
        when: [{ count: allies, within: 12, atLeast: 1 }]
        others: { who: allies }
        steps:
          - { do: effect, to: others, traits: [{ modify: damage, by: 1 }], until: endOfNextTurn }
          - { do: effect, traits: [{ modify: damage, by: 1 }], until: endOfNextTurn }
