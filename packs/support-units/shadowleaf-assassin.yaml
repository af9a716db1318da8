name: Shadowleaf Assassin
type: support
img: systems/penance/assets/tokens/cloak-dagger-elves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 10, max: 10 }
  move: 6
  defense: 1
  notes: Steps from one shadow to the next until it is behind you.
  behaviour:
    rank: support
    cards:
      - name: Throat Cut
        priority: critical
        move: flank
        leap: true
        when: [{ count: enemies, within: 2, atMost: 0 }]
        steps: [{ do: attack, damage: 12, onHit: [{ do: gain, to: target, what: bleed, amount: 5 }] }]
      - name: Vanish
        priority: high
        move: retreat
        leap: true
        when: [{ count: enemies, within: 1, atLeast: 1 }, { count: hp, atMost: 9 }]
        steps:
          - { do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }
          - { do: recover, amount: 2 }
      - name: Bleeding Strikes
        priority: high
        move: approach
        leap: true
        when: [{ count: enemies, within: 6, atLeast: 2 }]
        others: { who: enemies, within: 2, max: 2 }
        steps:
          - { do: attack, damage: 3, onHit: [{ do: gain, to: target, what: bleed, amount: 2 }] }
          - { do: attack, to: others, damage: 3, onHit: [{ do: gain, to: target, what: bleed, amount: 2 }] }
          - { do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }
      - name: Stalker's Patience
        move: flank
        leap: true
        when: [{ count: enemies, within: 3, atMost: 0 }]
        steps:
          - { do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }
          - { do: effect, traits: [{ modify: damage, by: 4 }], until: mission, once: true }
      - name: Poison Cloud
        priority: high
        when: [{ count: enemies, within: 1, atLeast: 2 }]
        others: { who: enemies, within: 1 }
        steps: [{ do: damage, to: others, amount: 3 }, { do: gain, to: others, what: bleed, amount: 2 }]
        withdraw: 3
      - name: Death from Above
        move: approach
        leap: true
        steps:
          - do: attack
            damage: 8
            onHit:
              - { do: gain, to: target, what: bleed, amount: 3 }
              - { do: effect, to: target, traits: [{ modify: defense, by: -2 }], until: nextTurn }
    orders:
      rally:
        name: Rally
        move: approach
        hexes: 6
        steps: [{ do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }]
      attack:
        name: Attack
        move: flank
        leap: true
        steps: [{ do: attack, damage: 15, onHit: [{ do: gain, to: target, what: bleed, amount: 6 }] }]
      defend:
        name: Defend
        steps: [{ do: effect, traits: [{ modify: evasion, by: 9 }], until: nextTurn }]
      hold:
        name: Hold
        steps: [{ do: effect, traits: [{ modify: damage, by: 3 }], until: mission, once: true }]
