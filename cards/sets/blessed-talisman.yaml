name: Blessed Talisman
kind: weapon
factions: [church]
craft: { scrap: 2 }
weight: light
school: light
cards:
  holy-smite:
    name: Holy Smite
    kind: attack
    cost: 1
    target: enemy
    range: [2, 4]
    steps:
      - do: attack
        damage: 1
        traits: [{ modify: damage, by: 1, if: [{ count: taint, of: target, atLeast: 3 }] }]
  divine-shield:
    name: Divine Shield
    kind: reaction
    steps:
      - { do: reduce, amount: 2 }
  purify:
    name: Purify
    kind: utility
    cost: 2
    target: selfOrAlly
    range: 2
    steps:
      - { do: remove, to: target, what: taint, amount: 1 }
