name: Scrap Drone
type: support
img: systems/penance/assets/tokens/delivery-drone-raider.svg
system:
  hp: { value: 4, max: 4 }
  move: 5
  defense: 1
  notes: "A watchman built of leavings, which mends its fellows and dives when it is failing."
  behaviour:
    rank: swarm
    dice: true
    flying: true
    cards:
      - name: Patrol
        copies: 2
        move: approach
        when: [{ count: range, atMost: 6 }]
        steps: [{ do: attack, damage: 2 }]
      - name: Self-Destruct
        priority: critical
        move: approach
        when: [{ count: hp, atMost: 1 }]
        others: { who: all, within: 1 }
        steps:
          - { do: damage, amount: 6 }
          - { do: damage, to: others, amount: 6 }
          - { do: damage, to: self, amount: 9 }
      - name: Repair Protocol
        priority: low
        target: woundedAlly
        range: 2
        steps: [{ do: recover, amount: 1 }, { do: recover, to: target, amount: 1 }]
