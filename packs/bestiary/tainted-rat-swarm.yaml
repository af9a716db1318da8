name: Tainted Rat Swarm
type: support
img: systems/penance/assets/tokens/rat-void.svg
system:
  hp: { value: 3, max: 3 }
  move: 4
  defense: 0
  notes: "A moving carpet of teeth. Bring five or more: they bite only in company."
  behaviour:
    rank: swarm
    dice: true
    cards:
      - name: Swarm Tactics
        priority: high
        copies: 2
        move: approach
        when: [{ count: allies, within: 2, atLeast: 2 }]
        steps:
          - do: attack
            damage: 2
            onHit:
              - do: manual
                text: "The bitten pilot rolls 1d6 + Grit, and under 4 the casket gains 1 Taint."
      - { name: Panic Scatter, priority: critical, move: retreat, when: [{ count: hp, atMost: 1 }] }
      - name: Gather
        priority: low
        move: approach
        when:
          - { count: allies, within: 2, atMost: 1 }
          - { count: range, atLeast: 2 }
          - { count: range, atMost: 4 }
        target: ally
