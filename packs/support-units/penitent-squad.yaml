name: Penitent Squad
type: support
img: systems/penance/assets/tokens/spartan-church.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 3
  defense: 1
  notes: "Drilled infantry, working off their sins one charge at a time."
  behaviour:
    rank: support
    cards:
      - name: Charge Forward
        priority: high
        move: approach
        steps:
          - { do: attack, damage: 4 }
          - { do: effect, traits: [{ modify: defense, by: 1 }], until: nextTurn }
      - name: Shield Wall
        priority: high
        move: approach
        when: [{ count: range, atMost: 3 }]
        target: casket
        steps: [{ do: effect, to: target, traits: [{ modify: defense, by: 2 }], until: nextTurn }]
      - name: Surround and Strike
        move: flank
        steps: [{ do: attack, damage: 5, traits: [{ modify: damage, by: 1, if: [{ is: rear }] }] }]
      - name: Righteous Fury
        priority: critical
        move: approach
        hexes: 4
        when: [{ count: hp, atMost: 4 }]
        steps: [{ do: attack, damage: 7, traits: [{ modify: ignoreDefense, by: 1 }] }]
      - name: Hold Position
        priority: low
        when: [{ count: enemies, within: 4, atMost: 0 }]
        steps:
          - do: effect
            traits:
              - { modify: defense, by: 2 }
              - { on: attacked, if: [{ is: melee }], steps: [{ do: damage, to: attacker, amount: 3 }] }
            until: nextTurn
      - name: March in Formation
        priority: low
        move: approach
        target: casket
        steps: [{ do: effect, traits: [{ modify: defense, by: 1 }], until: nextTurn }]
    orders:
      rally:
        name: Rally
        move: approach
        hexes: 3
        steps: [{ do: effect, traits: [{ modify: damage, by: 1 }], until: mission, once: true }]
      attack:
        name: Attack
        move: approach
        steps: [{ do: attack, damage: 5, traits: [{ modify: damage, by: 2, if: [{ is: rear }] }] }]
      defend:
        name: Defend
        steps: [{ do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }]
      hold:
        name: Hold
        steps:
          - do: effect
            traits:
              - { modify: defense, by: 2 }
              - { on: attacked, if: [{ is: melee }], steps: [{ do: damage, to: attacker, amount: 3 }] }
            until: nextTurn
