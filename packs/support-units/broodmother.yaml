name: Broodmother
type: support
img: systems/penance/assets/tokens/spider-face-vestige.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 12, max: 12 }
  move: 2
  defense: 2
  notes: "Fights through her young, and eats them when she must."
  behaviour:
    rank: support
    cards:
      - {
          name: Spawn Brood,
          priority: high,
          summon: { unit: Compendium.penance.bestiary.Actor.mutant-spawn, name: Mutant Spawn, count: 2 },
        }
      - name: Brood Fury
        priority: high
        when: [{ count: allies, within: 4, atLeast: 3 }]
        others: { who: allies, within: 4 }
        steps:
          - { do: effect, to: others, traits: [{ modify: damage, by: 2 }], until: endOfNextTurn, turns: 2 }
          - { do: damage, to: self, amount: 2 }
      - name: Consume Offspring
        priority: critical
        when: [{ count: hp, atMost: 6 }, { count: hp, of: target, atMost: 4 }]
        target: ally
        steps:
          - { do: damage, amount: 4 }
          - { do: recover, amount: 5 }
          - { do: gain, what: biomass, amount: 1 }
      - name: Evolutionary Directive
        once: true
        when: [{ count: allies, within: 4, atLeast: 2 }]
        others: { who: allies, within: 4 }
        steps: [{ do: effect, to: others, traits: [{ modify: damage, by: 2 }], until: mission }]
    orders:
      defend:
        name: Defend
        steps: [{ do: effect, traits: [{ modify: defense, by: 4 }], until: nextTurn }]
