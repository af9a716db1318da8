name: Bandit Captain
type: support
img: systems/penance/assets/tokens/pirate-captain-raider.svg
system:
  hp: { value: 20, max: 20 }
  move: 4
  defense: 2
  notes: The reason that the raiders have not run yet. Field three to five of them with it.
  behaviour:
    rank: elite
    dice: true
    immovable: true
    reminders: [Bandits within 4 hexes of it add 1 to their attack rolls.]
    cards:
      - name: Commanding Strike
        priority: high
        copies: 6
        move: approach
        others: { who: allies, within: 4, max: 1 }
        steps:
          - { do: attack, damage: 8 }
          - { do: effect, to: others, traits: [{ modify: damage, by: 2 }], until: mission, once: true }
      - name: Tactical Repositioning
        priority: low
        copies: 4
        move: approach
        target: ally
        steps: [{ do: effect, traits: [{ modify: defense, by: 1 }], until: nextTurn }]
      - name: Inspire Troops
        priority: low
        copies: 3
        when: [{ count: allies, within: 4, atLeast: 1 }]
        others: { who: allies, within: 4 }
        steps:
          - { do: effect, to: others, traits: [{ modify: targetNumber, by: -1 }], until: endOfNextTurn }
      - name: Execute the Weak
        copies: 2
        move: approach
        target: weakest
        steps: [{ do: attack, damage: 12 }]
      - name: Desperate Gambit
        priority: critical
        copies: 2
        move: approach
        when: [{ count: hp, atMost: 9 }]
        steps: [{ do: attack, damage: 10 }, { do: damage, to: self, amount: 2 }]
      - name: Tactical Retreat
        priority: critical
        copies: 2
        move: retreat
        when: [{ count: hp, atMost: 4 }]
        steps: [{ do: manual, text: Its allies may each fall back 2 hexes. }]
      - name: Smoke Grenade
        priority: low
        others: { who: allies, within: 1 }
        steps:
          - { do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }
          - { do: effect, to: others, traits: [{ modify: evasion, by: 2 }], until: nextTurn }
