name: Runic Charges
kind: accessory
craft: { scrap: 4 }
weight: light
cards:
  runic-mine:
    name: Runic Mine
    kind: utility
    cost: 2
    singleUse: true
    steps:
      - do: manual
        text: "Hide a charge in a hex beside you for 3 rounds. The first enemy to step there takes 6."
  detonation-rune:
    name: Detonation Rune
    kind: attack
    cost: 3
    target: enemy
    range: [2, 4]
    others: { who: units, within: 1, of: target }
    singleUse: true
    steps:
      - { do: attack, damage: 5, traits: [{ grant: armourPiercing }] }
      - { do: attack, to: others, damage: 5, traits: [{ grant: armourPiercing }] }
  glyph-trap:
    name: Glyph Trap
    kind: utility
    cost: 1
    singleUse: true
    steps:
      - do: effect
        until: mission
        once: true
        traits: [{ on: attacked, steps: [{ do: damage, to: attacker, amount: 4 }] }]
