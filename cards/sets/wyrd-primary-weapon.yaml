name: Wyrd Primary Weapon
kind: weapon
factions: [wyrd]
craft: { credits: 50 }
weight: medium
cards:
  distortion-blade:
    name: Distortion Blade
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, traits: [{ modify: ignoreDefense, by: 1 }] }
  void-strike:
    name: Void Strike
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ grant: armourPiercing }]
        onHit: [{ do: gain, to: target, what: taint, amount: 1 }]
  reality-rend:
    name: Reality Rend
    kind: attack
    cost: 4
    boost: [{ what: taint, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5, traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }] }
      - { do: manual, text: "The boost may be paid with the target's Taint instead." }
  warped-slash:
    name: Warped Slash
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: damage, by: 2, if: [{ count: taint, of: target, atLeast: 2 }] }]
  taint-bolt:
    name: Taint Bolt
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 4
    steps:
      - do: attack
        damage: 4
        traits: [{ grant: ignoreCover }]
        onHit: [{ do: gain, to: target, what: taint, amount: 2 }]
  unraveling:
    name: Unraveling
    kind: attack
    cost: 5
    boost: []
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 6
        traits:
          - { modify: damage, by: { count: taint, of: target, each: 2 }, if: [{ is: boosted, not: true }] }
          - { modify: damage, by: { count: taint, each: 2 }, if: [{ is: boosted }] }
        onHit: [{ do: remove, to: target, what: taint, amount: all, if: [{ is: boosted, not: true }] }]
      - { do: remove, what: taint, amount: all, if: [{ is: boosted }] }
