name: Bandit Raider
type: support
img: systems/penance/assets/tokens/bandit-raider.svg
system:
  hp: { value: 15, max: 15 }
  move: 4
  defense: 1
  notes: "Fights for pay, prefers a back to a front, and leaves when the sums turn bad."
  behaviour:
    rank: elite
    dice: true
    reminders: ["When it is hit, roll 1d6: a 6 takes 2 off the damage."]
    cards:
      - name: Aggressive Strike
        priority: high
        copies: 5
        move: approach
        steps: [{ do: attack, damage: 6 }]
      - name: Flank
        copies: 3
        move: flank
        steps: [{ do: attack, damage: 6, traits: [{ modify: damage, by: 2, if: [{ is: rear }] }] }]
      - name: Defend
        copies: 2
        when: [{ count: hp, atMost: 7 }]
        steps: [{ do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }]
      - name: Grenade Throw
        priority: high
        copies: 2
        when: [{ count: enemies, within: 1, atMost: 0 }]
        minRange: 3
        range: 6
        steps: [{ do: attack, damage: 8, traits: [{ grant: ignoreCover }] }]
      - name: Retreat
        priority: critical
        copies: 2
        move: retreat
        when: [{ count: hp, atMost: 4 }, { count: allies, within: 4, atMost: 0 }]
      - name: Rally Cry
        priority: low
        when: [{ count: allies, within: 4, atLeast: 1 }]
        others: { who: allies, within: 4 }
        steps: [{ do: effect, to: others, traits: [{ modify: damage, by: 1 }], until: endOfNextTurn }]
