name: Thorn Stalkers
type: support
img: systems/penance/assets/tokens/thorn-helix-elves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 6, max: 6 }
  move: 5
  defense: 1
  notes: Quick blades that leave a wound open and step away.
  behaviour:
    rank: support
    cards:
      - name: Ambush Approach
        priority: high
        move: approach
        when: [{ count: enemies, within: 3, atMost: 0 }]
        steps: [{ do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }]
      - name: Thorn Strike
        priority: critical
        steps: [{ do: attack, damage: 4, onHit: [{ do: gain, to: target, what: bleed, amount: 2 }] }]
        withdraw: 2
      - name: Bleeding Frenzy
        priority: critical
        move: approach
        when: [{ count: bleed, of: target, atLeast: 5 }]
        target: mostBleeding
        steps: [{ do: attack, damage: 5, onKill: [{ do: recover, amount: 2 }] }]
      - name: Fade into Shadows
        priority: high
        move: retreat
        hexes: 4
        when: [{ count: hp, atMost: 3 }]
        steps: [{ do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }]
      - name: Harrying Strikes
        move: approach
        hexes: 3
        when: [{ count: enemies, within: 4, atLeast: 2 }]
        others: { who: enemies, within: 1, max: 1 }
        steps:
          - { do: attack, damage: 2, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
          - { do: attack, to: others, damage: 2, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
      - name: Coordinated Assault
        priority: high
        move: approach
        when: [{ count: allies, within: 3, atLeast: 1 }]
        others: { who: allies, within: 3, max: 1 }
        steps:
          - { do: attack, damage: 5, onHit: [{ do: gain, to: target, what: bleed, amount: 2 }] }
          - { do: effect, to: others, traits: [{ modify: damage, by: 2 }], until: mission, once: true }
    orders:
      rally: { name: Rally, move: approach, hexes: 5 }
      attack:
        name: Attack
        move: approach
        hexes: 3
        steps: [{ do: attack, damage: 6, onHit: [{ do: gain, to: target, what: bleed, amount: 3 }] }]
      defend:
        name: Defend
        steps:
          - { do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }
          - { do: recover, amount: 2 }
      hold: { name: Hold, steps: [{ do: effect, traits: [{ modify: evasion, by: 2 }], until: nextTurn }] }
