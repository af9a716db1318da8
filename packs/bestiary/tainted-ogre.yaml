name: Tainted Ogre
type: support
img: systems/penance/assets/tokens/ogre-void.svg
system:
  hp: { value: 25, max: 25 }
  move: 3
  defense: 3
  notes: "Slow, hungry and strong enough to snap a thread with one swing."
  behaviour:
    rank: elite
    dice: true
    cards:
      - name: Brutal Smash
        priority: high
        copies: 8
        move: approach
        steps: [{ do: attack, damage: 10, onHit: [{ do: push, hexes: 2 }] }]
      - { name: Enraged Charge, copies: 5, move: approach, hexes: 4, steps: [{ do: attack, damage: 12 }] }
      - name: Regenerate
        copies: 3
        when: [{ count: hp, atMost: 14 }]
        steps: [{ do: recover, amount: 2 }]
      - name: Ground Slam
        copies: 3
        others: { who: enemies, within: 2 }
        steps: [{ do: attack, to: others, damage: 8 }]
      - name: Intimidating Roar
        priority: low
        copies: 2
        others: { who: enemies, within: 4 }
        save: 5
        steps: [{ do: effect, to: others, traits: [{ modify: maxSp, by: -2 }], until: endOfNextTurn }]
      - name: Berserk Rage
        priority: critical
        copies: 2
        once: true
        when: [{ count: hp, atMost: 9 }]
        steps: [{ do: effect, traits: [{ modify: damage, by: 3 }], until: mission }]
      - name: Cannibalize
        when: [{ count: range, atMost: 2 }, { count: hp, atMost: 20 }]
        target: wreck
        steps: [{ do: recover, amount: 5 }]
      - name: Throw Boulder
        once: true
        minRange: 4
        range: 8
        steps: [{ do: attack, damage: 8, traits: [{ grant: ignoreCover }] }]
