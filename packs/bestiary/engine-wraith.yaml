name: Engine Wraith
type: support
img: systems/penance/assets/tokens/spectre-void.svg
system:
  hp: { value: 12, max: 12 }
  move: 6
  defense: 0
  notes: What is left of a soul that the Engine used up. It is wherever you were not looking.
  behaviour:
    rank: elite
    dice: true
    flying: true
    traits: [{ modify: damage, by: { count: taint, of: target, each: 1, max: 5 } }]
    lastAct:
      name: Death Explosion
      others: { who: enemies, within: 3 }
      steps: [{ do: gain, to: others, what: taint, amount: 3 }]
    reminders: [Only a unit that it has attacked this round can strike it in melee.]
    cards:
      - name: Phase Strike
        priority: high
        copies: 4
        move: flank
        steps: [{ do: attack, damage: 6, onHit: [{ do: gain, to: target, what: taint, amount: 1 }] }]
      - name: Taint Drain
        copies: 3
        move: approach
        steps:
          - do: attack
            damage: 4
            onHit:
              - { do: gain, to: target, what: taint, amount: 1 }
              - { do: recover, amount: 2, if: [{ count: taint, of: target, atLeast: 3 }] }
      - name: Void Shift
        priority: low
        copies: 2
        move: retreat
        hexes: 8
        when: [{ count: enemies, within: 1, atLeast: 1 }]
        others: { who: enemies, within: 1 }
        steps: [{ do: damage, to: others, amount: 4 }]
      - name: Taint Pulse
        copies: 2
        others: { who: enemies, within: 4 }
        steps:
          - { do: gain, to: others, what: taint, amount: 2 }
          - { do: recover, amount: { count: enemies, within: 4, each: 1 } }
      - name: Reality Anchor
        priority: low
        range: 6
        steps:
          - do: effect
            to: target
            traits:
              - { grant: cannotMove }
              - { on: turnStart, steps: [{ do: gain, what: taint, amount: 1 }] }
            until: endOfNextTurn
            turns: 2
