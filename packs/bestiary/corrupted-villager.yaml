name: Corrupted Villager
type: support
img: systems/penance/assets/tokens/shambling-zombie-void.svg
system:
  hp: { value: 5, max: 5 }
  move: 3
  defense: 0
  notes: "Still dressed for the harvest. Kill it from a distance, because it bursts."
  behaviour:
    rank: swarm
    dice: true
    lastAct:
      name: Engine-Touched
      others: { who: all, within: 1 }
      steps: [{ do: damage, to: others, amount: 2 }]
    cards:
      - { name: Shambling Advance, copies: 3, move: approach, steps: [{ do: attack, damage: 4 }] }
      - name: Desperate Lunge
        priority: high
        move: approach
        hexes: 4
        steps: [{ do: attack, damage: 6 }, { do: damage, to: self, amount: 1 }]
      - name: Tainted Scream
        priority: low
        others: { who: enemies, within: 3 }
        save: 4
        steps: [{ do: effect, to: others, traits: [{ modify: maxSp, by: -1 }], until: endOfNextTurn }]
