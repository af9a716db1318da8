name: Shield Wall Guard
type: support
img: systems/penance/assets/tokens/shieldcomb-dwarves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 12, max: 12 }
  move: 2
  defense: 4
  notes: "A door that walks, slowly, to where it is needed."
  behaviour:
    rank: support
    traits:
      - on: attacked
        if: [{ is: melee }, { count: hp, atLeast: 12 }]
        steps: [{ do: damage, to: attacker, amount: 6 }]
    cards:
      - name: Form Shield Wall
        priority: high
        when: [{ count: enemies, within: 4, atLeast: 1 }]
        others: { who: allies, within: 1 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }
          - { do: effect, to: others, traits: [{ modify: defense, by: 2 }], until: nextTurn }
      - name: Shield Bash
        steps:
          - do: attack
            damage: 4
            onHit:
              - { do: push, hexes: 1 }
              - { do: effect, to: target, condition: slowed, until: endOfNextTurn }
      - name: Runic Reinforcement
        once: true
        when: [{ count: hp, atMost: 7 }]
        steps:
          - { do: recover, amount: 4 }
          - { do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }
      - name: Advance the Wall
        priority: high
        move: approach
        when: [{ count: enemies, within: 2, atMost: 0 }]
        steps: [{ do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }]
      - name: Defensive March
        priority: low
        move: approach
        target: casket
        steps: [{ do: effect, traits: [{ modify: defense, by: 1 }], until: nextTurn }]
    orders:
      rally: { name: Rally, move: approach, hexes: 2 }
      attack:
        name: Attack
        move: approach
        steps: [{ do: attack, damage: 5, onHit: [{ do: push, hexes: 2 }] }]
      defend:
        name: Defend
        steps: [{ do: effect, traits: [{ modify: defense, by: 4 }], until: nextTurn }]
      hold: { name: Hold, steps: [{ do: recover, amount: 2 }] }
