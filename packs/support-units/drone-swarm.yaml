name: Drone Swarm
type: support
img: systems/penance/assets/tokens/wasp-sting-emergent.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 6, max: 6 }
  move: 8
  defense: 0
  notes: A cloud of wings that finds the enemy and will not leave it alone.
  behaviour:
    rank: support
    flying: true
    cards:
      - name: Reconnaissance Sweep
        priority: high
        move: approach
        range: 6
        steps:
          - do: effect
            to: target
            condition: marked
            traits: [{ modify: incomingDamage, by: 1 }]
            until: endOfNextTurn
      - name: Harassment Strike
        move: approach
        steps:
          - do: attack
            damage: 2
            onHit:
              - { do: effect, to: target, traits: [{ modify: targetNumber, by: 1 }], until: endOfNextTurn }
        withdraw: 4
      - name: Pheromone Cloud
        priority: high
        when: [{ count: allies, within: 4, atLeast: 2 }]
        others: { who: allies, within: 3 }
        steps: [{ do: effect, to: others, traits: [{ modify: maxSp, by: 1 }], until: endOfNextTurn }]
      - name: Disperse and Reform
        priority: critical
        move: retreat
        when: [{ count: hp, atMost: 3 }]
        steps:
          - { do: effect, traits: [{ modify: evasion, by: 9 }], until: nextTurn }
          - { do: recover, amount: 3 }
      - name: Hive-Mind Relay
        target: casket
        range: 6
        steps: [{ do: draw, to: target, amount: 2 }, { do: gain, to: target, what: metamorph, amount: 1 }]
      - name: Coordinated Strike
        priority: high
        move: approach
        when: [{ has: marked, of: target }]
        steps:
          - do: attack
            damage: 3
            onHit:
              - do: effect
                to: target
                condition: marked
                traits: [{ modify: incomingDamage, by: 1 }]
                until: endOfNextTurn
