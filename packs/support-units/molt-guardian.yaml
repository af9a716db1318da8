name: Molt Guardian
type: support
img: systems/penance/assets/tokens/scarab-beetle-emergent.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 18, max: 18 }
  move: 3
  defense: 3
  notes: "Sheds a broken shell, and the one beneath is harder."
  behaviour:
    rank: support
    cards:
      - name: Defensive Molt
        priority: critical
        once: true
        when: [{ count: hp, atMost: 10 }]
        steps:
          - { do: recover, amount: 5 }
          - { do: effect, traits: [{ modify: defense, by: 1 }], until: mission }
      - name: Bulwark Stance
        priority: high
        when: [{ count: allies, within: 3, atLeast: 1 }, { count: enemies, within: 3, atLeast: 1 }]
        others: { who: allies, within: 3 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }
          - { do: effect, to: others, traits: [{ modify: defense, by: 1 }], until: nextTurn }
          - { do: effect, traits: [{ grant: taunt }], until: nextTurn }
      - name: Mandible Crush
        move: approach
        steps:
          - do: attack
            damage: 6
            onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn }]
      - name: Rapid Regeneration
        priority: low
        when: [{ count: hp, atMost: 17 }]
        steps: [{ do: recover, amount: 2 }]
      - name: Pheromone Shield
        when: [{ count: allies, within: 4, atLeast: 2 }]
        others: { who: allies, within: 3 }
        steps: [{ do: effect, to: others, traits: [{ modify: defense, by: 2 }], until: nextTurn }]
      - name: Berserker Molt
        priority: critical
        move: approach
        hexes: 6
        when: [{ count: hp, atMost: 6 }]
        steps:
          - { do: attack, damage: 10, times: 2 }
          - { do: effect, traits: [{ modify: defense, by: -3 }], until: nextTurn }
