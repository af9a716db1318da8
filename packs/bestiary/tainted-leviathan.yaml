name: Tainted Leviathan
type: support
img: systems/penance/assets/tokens/sea-serpent-void.svg
system:
  hp: { value: 40, max: 40 }
  move: 4
  defense: 5
  notes: "A hill of plate and teeth. Its front is proof against most weapons, so get behind it."
  behaviour:
    rank: boss
    dice: true
    immovable: true
    phases:
      - { name: Enraged, at: 24, traits: [{ modify: damage, by: 2 }] }
      - { name: Berserk, at: 9, traits: [{ on: turnEnd, steps: [{ do: recover, amount: 1 }] }] }
    lastAct:
      name: Death Explosion
      others: { who: enemies, within: 6 }
      steps: [{ do: gain, to: others, what: taint, amount: 5 }, { do: damage, to: others, amount: 16 }]
    cards:
      - name: Crushing Bite
        priority: high
        copies: 10
        move: approach
        steps: [{ do: attack, damage: 12, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }]
      - name: Tail Sweep
        copies: 6
        others: { who: enemies, within: 1 }
        steps: [{ do: attack, to: others, damage: 8, onHit: [{ do: push, hexes: 2 }] }]
      - name: Charge
        copies: 5
        move: approach
        hexes: 6
        steps:
          - do: attack
            damage: 10
            onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
      - name: Regenerate
        priority: low
        copies: 4
        when: [{ count: hp, atMost: 39 }]
        steps: [{ do: recover, amount: 3 }]
      - name: Roar
        priority: low
        copies: 3
        others: { who: enemies }
        save: 6
        steps: [{ do: effect, to: others, traits: [{ modify: maxSp, by: -3 }], until: endOfNextTurn }]
      - { name: Focus Fire, copies: 2, move: approach, steps: [{ do: attack, damage: 16 }] }
      - name: Enraged Frenzy
        priority: critical
        copies: 2
        phase: 2
        move: approach
        hexes: 5
        steps: [{ do: attack, damage: 12, times: 2 }]
      - name: Taint Burst
        copies: 2
        phase: 2
        others: { who: enemies, within: 4 }
        steps: [{ do: gain, to: others, what: taint, amount: 2 }, { do: attack, to: others, damage: 6 }]
      - name: Desperate Lunge
        phase: 2
        move: approach
        hexes: 8
        steps: [{ do: attack, damage: 20 }, { do: damage, to: self, amount: 3 }]
      - name: Death Throes
        copies: 2
        phase: 3
        others: { who: enemies, within: 6 }
        steps: [{ do: attack, to: others, damage: 10 }, { do: recover, amount: 5 }]
      - name: Final Stand
        priority: critical
        copies: 2
        phase: 3
        move: approach
        hexes: 5
        steps:
          - do: attack
            damage: 24
            onKill: [{ do: effect, traits: [{ modify: damage, by: 3 }], until: mission }]
      - name: Apocalyptic Roar
        phase: 3
        others: { who: enemies }
        save: 7
        steps: [{ do: reshuffle, to: others }, { do: damage, to: others, amount: 2 }]
