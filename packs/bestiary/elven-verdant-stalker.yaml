name: Elven Verdant Stalker
type: support
img: systems/penance/assets/tokens/woman-elf-face-elves.svg
system:
  hp: { value: 16, max: 16 }
  move: 5
  defense: 1
  notes: "Cuts, waits for the wound to do its work, and comes back to finish."
  behaviour:
    rank: elite
    dice: true
    reminders: ["When it is hit, roll 1d6: on 5 or 6 it takes half."]
    cards:
      - name: Bleed Strike
        priority: high
        copies: 5
        move: approach
        steps: [{ do: attack, damage: 6, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }]
      - name: Shadow Step
        copies: 3
        move: flank
        hexes: 8
        leap: true
        steps: [{ do: attack, damage: 8 }]
      - name: Verdant Regeneration
        copies: 2
        when: [{ count: hp, atMost: 13 }]
        steps: [{ do: recover, amount: 3 }]
      - name: Thorn Volley
        priority: high
        copies: 2
        minRange: 4
        range: 8
        steps: [{ do: attack, damage: 4, onHit: [{ do: gain, to: target, what: bleed, amount: 2 }] }]
      - name: Nature's Wrath
        priority: critical
        copies: 2
        move: approach
        when: [{ count: bleed, of: target, atLeast: 3 }]
        target: mostBleeding
        steps: [{ do: attack, damage: 12 }]
      - name: Camouflage
        priority: low
        copies: 2
        steps:
          - { do: effect, traits: [{ modify: defense, by: 4, if: [{ is: inCover }] }], until: nextTurn }
