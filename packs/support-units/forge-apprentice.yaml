name: Forge Apprentice
type: support
img: systems/penance/assets/tokens/anvil-impact-crucible.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 5
  defense: 1
  notes: "Tends a forge on its back, and keeps out of the fighting."
  behaviour:
    rank: support
    cards:
      - name: Forge Tending
        move: approach
        target: casket
        others: { who: allies, within: 3 }
        steps: [{ do: gain, what: forge, amount: 1 }, { do: gain, to: others, what: forge, amount: 1 }]
      - name: Ember Blessing
        priority: high
        when: [{ count: forge, atLeast: 1 }]
        target: casket
        range: 4
        steps:
          - { do: remove, what: forge, amount: 1 }
          - { do: effect, to: target, traits: [{ modify: damage, by: 2 }], until: mission, once: true }
      - name: Field Repair
        priority: high
        when: [{ count: forge, atLeast: 2 }]
        target: woundedAlly
        range: 3
        steps: [{ do: remove, what: forge, amount: 2 }, { do: recover, to: target, amount: 4 }]
      - name: Create Lava Terrain
        when: [{ count: forge, atLeast: 3 }]
        range: 3
        steps:
          - { do: remove, what: forge, amount: 3 }
          - { do: damage, amount: 3 }
          - { do: manual, text: The target's hex is lava for 3 turns. }
      - name: Evasive Maneuvers
        priority: critical
        move: retreat
        when: [{ count: enemies, within: 2, atLeast: 1 }]
      - name: Forge Overload
        priority: low
        when: [{ count: forge, atLeast: 3 }]
        others: { who: enemies, within: 3 }
        steps:
          - { do: attack, to: others, damage: { count: forge, each: 2 } }
          - { do: remove, what: forge, amount: all }
          - { do: damage, to: self, amount: 2 }
