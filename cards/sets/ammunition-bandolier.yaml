name: Ammunition Bandolier
kind: accessory
craft: { scrap: 2 }
weight: light
cards:
  quick-reload:
    name: Quick Reload
    kind: utility
    steps:
      - { do: draw, amount: 1 }
      - do: effect
        until: mission
        once: true
        traits: [{ modify: cardCost, by: -1, if: [{ is: melee, not: true }] }]
  extra-magazine:
    name: Extra Magazine
    kind: utility
    cost: 1
    steps:
      - { do: draw, amount: 2 }
      - { do: manual, text: "Two ranged attacks among them give you 1 SP." }
