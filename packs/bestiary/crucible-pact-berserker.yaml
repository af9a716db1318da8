name: Crucible Pact Berserker
type: support
img: systems/penance/assets/tokens/barbarian-crucible.svg
system:
  hp: { value: 24, max: 24 }
  move: 5
  defense: 2
  notes: Has no guard and wants none. Every wound makes it stronger.
  behaviour:
    rank: elite
    dice: true
    traits:
      - { modify: damage, by: 1, if: [{ count: hp, atMost: 19 }] }
      - { modify: damage, by: 1, if: [{ count: hp, atMost: 14 }] }
      - { modify: damage, by: 1, if: [{ count: hp, atMost: 9 }] }
      - { modify: damage, by: 1, if: [{ count: hp, atMost: 4 }] }
    cards:
      - name: Rage Strike
        priority: high
        copies: 8
        move: approach
        steps:
          - { do: attack, damage: 8 }
          - { do: effect, traits: [{ modify: defense, by: -1 }], until: nextTurn }
      - name: War Cry
        priority: low
        copies: 4
        move: approach
        others: { who: allies, within: 4 }
        steps:
          - { do: effect, to: others, traits: [{ modify: damage, by: 1 }], until: endOfNextTurn }
          - { do: effect, traits: [{ modify: damage, by: 1 }], until: endOfNextTurn }
      - name: Cleave
        copies: 3
        move: approach
        others: { who: enemies, within: 1 }
        steps: [{ do: attack, damage: 6 }, { do: attack, to: others, damage: 6 }]
