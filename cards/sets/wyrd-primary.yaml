name: Wyrd Weapon
kind: weapon
factions: [wyrd]
prefix: wyrd
cards:
  shimmer-strike:
    name: Shimmer Strike
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, traits: [{ grant: noReaction, if: [{ count: bargain, atLeast: 3 }] }] }
  phase-cut:
    name: Phase Cut
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ grant: armourPiercing }]
        onKill: [{ do: gain, what: bargain, amount: 1 }]
  mirage-assault:
    name: Mirage Assault
    kind: attack
    copies: 2
    cost: 3
    boost: [{ what: bargain, amount: 1 }]
    target: enemy
    range: 3
    others: { who: enemies, within: 3, of: self, max: 1 }
    steps:
      - { do: attack, damage: 3, traits: [{ grant: noReaction }, { grant: ignoreRange }] }
      - do: attack
        to: others
        damage: 3
        traits: [{ grant: noReaction }, { grant: ignoreRange }]
        if: [{ is: boosted }]
  paradox-blade:
    name: Paradox Blade
    kind: attack
    copies: 2
    cost: 4
    boost: [{ what: bargain, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6 }
      - { do: lose, amount: 2, if: [{ is: boosted, not: true }] }
  stolen-strength:
    name: Stolen Strength
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        onHit: [{ do: manual, text: "One bonus on the target becomes yours for this round." }]
  incomprehensible-strike:
    name: Incomprehensible Strike
    kind: attack
    cost: 3
    boost: [{ what: bargain, amount: 2 }]
    target: enemy
    range: 6
    steps:
      - do: attack
        damage: 4
        onHit:
          - { do: discard, to: target, amount: 1, random: true }
          - { do: discard, to: target, amount: 1, random: true, if: [{ is: boosted }] }
