name: Blighted Plague Bearer
type: support
img: systems/penance/assets/tokens/shambling-zombie-vestige.svg
system:
  hp: { value: 18, max: 18 }
  move: 3
  defense: 1
  notes: "Swollen with Taint, and generous with it. Do not be next to it when it falls."
  behaviour:
    rank: elite
    dice: true
    lastAct:
      name: Rupture
      others: { who: enemies, within: 1 }
      steps: [{ do: damage, to: others, amount: 2 }, { do: gain, what: taint, amount: 1, to: others }]
    cards:
      - name: Festering Blow
        priority: high
        copies: 5
        move: approach
        steps: [{ do: attack, damage: 6, onHit: [{ do: gain, what: taint, amount: 1, to: target }] }]
      - name: Foul Breath
        copies: 3
        move: approach
        others: { who: enemies, within: 2 }
        save: 4
        steps: [{ do: gain, what: taint, amount: 1, to: others }]
