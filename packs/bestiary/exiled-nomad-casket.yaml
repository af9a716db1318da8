name: Exiled Nomad Casket
type: support
img: systems/penance/assets/tokens/scout-nomads.svg
system:
  hp: { value: 40, max: 40 }
  move: 6
  defense: 1
  notes: "Cast out by its caravan, and rebuilt from whatever it has run down since."
  behaviour:
    rank: elite
    dice: true
    cards:
      - name: Passing Cut
        priority: high
        copies: 5
        move: flank
        steps: [{ do: attack, damage: 8 }]
        withdraw: 2
      - { name: Scrap Harpoon, copies: 3, move: approach, range: 4, steps: [{ do: attack, damage: 6 }] }
      - name: Field Patch
        copies: 2
        when: [{ count: hp, atMost: 20 }]
        steps: [{ do: recover, amount: 4 }]
