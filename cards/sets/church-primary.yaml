name: Church Weapon
kind: weapon
factions: [church]
prefix: church
cards:
  holy-smite:
    name: Holy Smite
    kind: attack
    copies: 3
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        traits: [{ modify: damage, by: 2, if: [{ count: sacrificed, atLeast: 1 }] }]
  judgment-strike:
    name: Judgment Strike
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 2, if: [{ count: kills, of: target, atLeast: 1 }] }]
  crusaders-wrath:
    name: Crusader's Wrath
    kind: attack
    cost: 4
    boost: []
    target: enemy
    range: 1
    steps:
      - { do: lose, amount: 1, fromHand: true, if: [{ is: boosted }] }
      - do: attack
        damage: 6
        traits: [{ modify: ignoreDefense, by: 2 }, { modify: damage, by: 2, if: [{ is: boosted }] }]
