name: Church Blade
kind: weapon
factions: [church]
cards:
  faithful-thrust:
    name: Faithful Thrust
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
  cleaving-strike:
    name: Cleaving Strike
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5, traits: [{ modify: ignoreDefense, by: 1 }] }
  righteous-slash:
    name: Righteous Slash
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 1, if: [{ ask: "Has the target been hurt in this round?" }] }]
  twin-cuts:
    name: Twin Cuts
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, times: 2 }
  execution-blow:
    name: Execution Blow
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 7
        traits: [{ modify: damage, by: 2, if: [{ count: hp, of: target, atMost: 15 }] }]
  flurry-of-faith:
    name: Flurry of Faith
    kind: attack
    cost: 3
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self, max: 1 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
  blade-dance:
    name: Blade Dance
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5 }
      - { do: move, hexes: 1 }
  penitents-wrath:
    name: Penitent's Wrath
    kind: attack
    cost: 4
    boost: []
    target: enemy
    range: 1
    steps:
      - { do: lose, amount: 1, fromHand: true, if: [{ is: boosted }] }
      - { do: attack, damage: 6, traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }] }
