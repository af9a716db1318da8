name: Bone Thrall Swarm
type: support
img: systems/penance/assets/tokens/skeleton-ossuarium.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 12, max: 12 }
  move: 4
  defense: 0
  notes: "Four skeletons that count as one unit, and put each other back together."
  behaviour:
    rank: support
    cards:
      - name: Swarm Attack
        priority: high
        move: approach
        steps:
          - { do: attack, damage: 2, traits: [{ modify: damage, by: 4, if: [{ count: hp, atLeast: 7 }] }] }
      - name: Scatter and Surround
        move: flank
        steps:
          - { do: attack, damage: 3, times: 2 }
          - { do: effect, traits: [{ modify: defense, by: 1 }], until: nextTurn }
      - name: Feast on Corpses
        priority: high
        move: approach
        when: [{ count: range, atMost: 4 }, { count: hp, atMost: 11 }]
        target: wreck
        steps: [{ do: recover, amount: 4 }]
      - name: Reckless Assault
        priority: critical
        move: approach
        when: [{ count: hp, atMost: 6 }]
        steps: [{ do: attack, damage: 4, times: 2 }, { do: damage, to: self, amount: 2 }]
      - name: Bone Harvest
        when: [{ count: hp, atMost: 6 }]
        target: casket
        range: 4
        steps: [{ do: recover, amount: 4 }, { do: damage, amount: 2 }]
      - name: Shield of Bones
        move: approach
        when: [{ count: range, atMost: 3 }]
        target: casket
        steps:
          - do: effect
            to: target
            traits: [{ modify: reduction, by: 3 }]
            until: endOfNextTurn
            once: true
    orders:
      rally: { name: Rally, move: approach, hexes: 4 }
      attack: { name: Attack, move: approach, steps: [{ do: attack, damage: 6 }] }
      defend:
        name: Defend
        others: { who: allies, within: 1 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }
          - { do: effect, to: others, traits: [{ modify: defense, by: 1 }], until: nextTurn }
      hold: { name: Hold, steps: [{ do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }] }
