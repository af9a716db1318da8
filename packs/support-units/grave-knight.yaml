name: Grave Knight
type: support
img: systems/penance/assets/tokens/black-knight-helm-ossuarium.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 14, max: 14 }
  move: 3
  defense: 3
  notes: A dead champion that feeds on what it kills.
  behaviour:
    rank: support
    cards:
      - name: Deathblow
        priority: high
        move: approach
        when: [{ count: hp, of: target, atMost: 9 }]
        target: weakest
        steps:
          - do: attack
            damage: 7
            traits: [{ modify: ignoreDefense, by: 2 }]
            onKill: [{ do: gain, what: soulShards, amount: 1 }]
      - name: Soul Drain
        priority: high
        move: approach
        steps: [{ do: attack, damage: 5, onHit: [{ do: recover, amount: 3 }] }]
      - name: Necrotic Armor
        when: [{ count: hp, atMost: 7 }]
        others: { who: enemies, within: 1 }
        steps:
          - { do: recover, amount: 4 }
          - { do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }
          - { do: damage, to: others, amount: 2 }
      - name: Relentless Advance
        priority: critical
        move: approach
        hexes: 4
        when: [{ count: moved, of: target, atLeast: 3 }, { count: range, atMost: 5 }]
        steps: [{ do: attack, damage: 8 }]
      - name: Dark Harvest
        priority: low
        when: [{ count: soulShards, atLeast: 3 }, { count: hp, atMost: 13 }]
        steps:
          - { do: recover, amount: { count: soulShards, each: 3 } }
          - { do: remove, what: soulShards, amount: all }
      - name: Death March
        priority: low
        move: approach
        others: { who: enemies, within: 1 }
        steps: [{ do: gain, what: soulShards, amount: 1 }, { do: damage, to: others, amount: 1 }]
    orders:
      rally: { name: Rally, move: approach, hexes: 3, steps: [{ do: gain, what: soulShards, amount: 1 }] }
      attack:
        name: Attack
        move: approach
        steps:
          - do: attack
            damage: 8
            traits: [{ modify: ignoreDefense, by: 3 }]
            onKill: [{ do: gain, what: soulShards, amount: 2 }]
      defend:
        name: Defend
        steps:
          - { do: effect, traits: [{ modify: defense, by: 4 }], until: nextTurn }
          - { do: recover, amount: 5 }
      hold:
        name: Hold
        steps: [{ do: effect, traits: [{ modify: damage, by: 5 }], until: mission, once: true }]
