name: Flagellant Pack
type: support
img: systems/penance/assets/tokens/whip-church.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 6, max: 6 }
  move: 4
  defense: 0
  notes: "They hurt themselves first, and mean to die usefully."
  behaviour:
    rank: support
    traits:
      - { on: attacked, if: [{ is: melee }], steps: [{ do: damage, to: attacker, amount: 4 }] }
      - { on: damaged, steps: [{ do: effect, traits: [{ modify: damage, by: 1 }], until: mission }] }
    cards:
      - name: Self-Flagellation
        priority: high
        when: [{ count: hp, atLeast: 4 }]
        steps:
          - { do: damage, to: self, amount: 2 }
          - { do: effect, traits: [{ modify: damage, by: 2 }], until: mission, once: true }
      - name: Frenzied Assault
        priority: critical
        move: approach
        when: [{ count: hp, atMost: 3 }]
        steps:
          - { do: attack, damage: 6, traits: [{ grant: armourPiercing }] }
          - { do: damage, to: self, amount: 1 }
      - name: Bleeding Strike
        move: approach
        when: [{ count: range, atMost: 5 }]
        steps: [{ do: attack, damage: 3, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }]
      - name: Prayer of Agony
        when: [{ count: hp, of: target, atMost: 14 }]
        target: casket
        range: 4
        steps: [{ do: damage, to: self, amount: 2 }, { do: recover, to: target, amount: 3 }]
      - name: Martyrdom Charge
        priority: critical
        move: approach
        when: [{ count: hp, atMost: 2 }]
        others: { who: enemies, within: 1 }
        steps:
          - { do: damage, amount: 8 }
          - { do: damage, to: others, amount: 3 }
          - { do: damage, to: self, amount: 9 }
    orders:
      rally:
        name: Rally
        move: approach
        hexes: 4
        steps:
          - { do: damage, to: self, amount: 1 }
          - { do: effect, traits: [{ modify: damage, by: 1 }], until: mission, once: true }
      attack:
        name: Attack
        move: approach
        steps:
          - { do: damage, to: self, amount: 2 }
          - { do: attack, damage: 6, traits: [{ grant: armourPiercing }] }
      defend: refuses
      hold: { name: Hold, steps: [{ do: recover, amount: 2 }] }
