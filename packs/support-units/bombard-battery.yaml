name: Bombard Battery
type: support
img: systems/penance/assets/tokens/cannon-dwarves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 2
  defense: 2
  notes: A siege gun and its deaf crew. Stand clear of whatever it is aiming at.
  behaviour:
    rank: support
    cards:
      - name: Siege Shot
        priority: high
        target: farthest
        range: 8
        others: { who: enemies, within: 1, of: target }
        steps:
          - { do: attack, damage: 8, traits: [{ modify: ignoreDefense, by: 3 }] }
          - { do: damage, to: others, amount: 3 }
      - name: Shrapnel Barrage
        priority: high
        when: [{ count: enemies, within: 6, atLeast: 2 }]
        range: 6
        others: { who: all, within: 1, of: target }
        steps:
          - { do: attack, damage: 5, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
          - { do: attack, to: others, damage: 5, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
      - name: Reload and Reposition
        move: approach
        when: [{ count: enemies, within: 8, atMost: 0 }]
        steps: [{ do: effect, traits: [{ modify: damage, by: 2 }], until: mission, once: true }]
      - name: Danger Close
        priority: critical
        range: 3
        steps:
          - { do: attack, damage: 6, onHit: [{ do: push, hexes: 2 }] }
          - { do: damage, to: self, amount: 2 }
      - name: Deploy Barricade
        priority: low
        when: [{ count: enemies, within: 5, atMost: 0 }]
        steps: [{ do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }]
      - { name: Reposition Artillery, priority: low, move: approach, range: 8 }
    orders:
      rally: { name: Rally, move: approach, hexes: 2 }
      attack:
        name: Attack
        move: approach
        range: 8
        steps: [{ do: attack, damage: 9, traits: [{ modify: ignoreDefense, by: 4 }] }]
      defend:
        name: Defend
        steps: [{ do: effect, traits: [{ modify: defense, by: 4 }], until: nextTurn }]
      hold:
        name: Hold
        steps: [{ do: effect, traits: [{ modify: damage, by: 4 }], until: mission, once: true }]
