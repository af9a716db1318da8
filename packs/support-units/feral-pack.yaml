name: Feral Pack
type: support
img: systems/penance/assets/tokens/wolf-howl-vestige.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 9, max: 9 }
  move: 6
  defense: 0
  notes: Things that were wolves. The pack bites less as it thins.
  behaviour:
    rank: support
    cards:
      - name: Pack Tactics
        priority: high
        move: flank
        when: [{ count: hp, atLeast: 2 }]
        steps: [{ do: attack, damage: { count: hp, each: 1 }, traits: [{ grant: noReaction }] }]
      - name: Hunter's Pursuit
        priority: critical
        move: approach
        hexes: 8
        leap: true
        when: [{ count: moved, of: target, atLeast: 3 }, { count: range, atMost: 8 }]
        steps: [{ do: attack, damage: 7 }]
      - name: Feast on Corpses
        priority: critical
        move: approach
        when: [{ count: range, atMost: 2 }, { count: hp, atMost: 8 }]
        target: wreck
        steps: [{ do: recover, amount: 5 }, { do: gain, what: biomass, amount: 1 }]
      - name: Howl of the Hunt
        others: { who: enemies, within: 5 }
        save: 5
        steps:
          - { do: effect, to: others, traits: [{ modify: maxSp, by: -1 }], until: endOfNextTurn }
          - { do: effect, traits: [{ modify: damage, by: 2 }], until: endOfNextTurn }
    orders:
      rally: { name: Rally, move: approach, hexes: 6 }
      attack:
        name: Attack
        move: approach
        steps: [{ do: attack, damage: { count: hp, each: 1 }, traits: [{ grant: noReaction }] }]
      defend: refuses
      hold: { name: Hold, steps: [{ do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }] }
