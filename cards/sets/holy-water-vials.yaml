name: Holy Water Vials
kind: accessory
craft: { scrap: 2 }
weight: light
cards:
  holy-water-flask:
    name: Holy Water Flask
    kind: attack
    cost: 1
    target: enemy
    range: 3
    singleUse: true
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: damage, by: 5, if: [{ count: taint, of: target, atLeast: 3 }] }]
        onHit: [{ do: remove, to: target, what: taint, amount: 2 }]
  purification-splash:
    name: Purification Splash
    kind: utility
    cost: 2
    target: selfOrAlly
    range: 2
    singleUse: true
    steps:
      - { do: remove, to: target, what: taint, amount: 2 }
      - { do: recover, to: target, amount: 2 }
  blessed-vial:
    name: Blessed Vial
    kind: attack
    cost: 1
    target: enemy
    range: 3
    singleUse: true
    steps:
      - do: attack
        damage: 2
        traits: [{ modify: damage, by: 4, if: [{ count: taint, of: target, atLeast: 3 }] }]
