name: Blood-Fueled Rogue Casket
type: support
img: systems/penance/assets/tokens/vanguard-crucible.svg
system:
  hp: { value: 50, max: 50 }
  move: 4
  defense: 2
  notes: "It runs on its pilot's blood, and hits hardest when there is least of that left."
  behaviour:
    rank: elite
    dice: true
    traits: [{ modify: damage, by: 2, if: [{ count: hp, atMost: 25 }] }]
    cards:
      - { name: Furnace Blow, priority: high, copies: 6, move: approach, steps: [{ do: attack, damage: 8 }] }
      - name: Open the Vein
        copies: 3
        move: approach
        when: [{ count: hp, atLeast: 10 }]
        steps: [{ do: damage, to: self, amount: 2 }, { do: attack, damage: 12 }]
      - name: Red Sweep
        copies: 2
        move: approach
        others: { who: enemies, within: 1 }
        steps: [{ do: attack, damage: 6 }, { do: attack, to: others, damage: 6 }]
