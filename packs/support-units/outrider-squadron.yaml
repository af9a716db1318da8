name: Outrider Squadron
type: support
img: systems/penance/assets/tokens/scooter-nomads.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 6, max: 6 }
  move: 7
  defense: 0
  notes: "Riders on salvaged engines, who are safe only while they move."
  behaviour:
    rank: support
    cards:
      - name: Hit and Run
        priority: high
        move: approach
        range: 3
        steps: [{ do: attack, damage: 4, traits: [{ grant: noReaction }] }]
        withdraw: 3
      - name: Flank Maneuver
        priority: high
        move: flank
        when: [{ count: range, atMost: 5 }]
        steps: [{ do: attack, damage: 6, traits: [{ grant: noReaction }] }]
      - name: Smoke Screen
        priority: critical
        move: retreat
        hexes: 5
        when: [{ count: hp, atMost: 3 }]
        steps: [{ do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }]
      - name: Scouting Run
        move: approach
        when: [{ count: enemies, within: 5, atMost: 0 }]
        range: 5
        steps: [{ do: manual, text: Hidden enemies within 8 hexes are revealed. }]
      - name: Momentum Strike
        priority: high
        move: approach
        when: [{ count: range, atLeast: 6 }, { count: range, atMost: 8 }]
        steps: [{ do: attack, damage: 7 }]
        withdraw: 3
      - { name: Defensive Circle, priority: low, move: approach, target: casket, range: 5 }
    orders:
      rally: { name: Rally, move: approach, hexes: 7 }
      attack: { name: Attack, move: approach, steps: [{ do: attack, damage: 5 }], withdraw: 3 }
      defend: refuses
      hold: { name: Hold, steps: [{ do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }] }
