name: Scavenger's Toolkit
kind: accessory
craft: { scrap: 3 }
weight: light
cards:
  field-salvage:
    name: Field Salvage
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { on: enemyDestroyed, steps: [{ do: gain, what: scrap, amount: 1 }, { do: draw, amount: 1 }] }
  improvised-repair:
    name: Improvised Repair
    kind: utility
    cost: 2
    price: [{ what: scrap, amount: 1 }]
    steps:
      - { do: recover, amount: 3 }
  scrap-sense:
    name: Scrap Sense
    kind: passive
    traits:
      - on: missionStart
        steps:
          - { do: gain, what: scrap, amount: 1 }
          - { do: manual, text: "Smelting an item yields 1 more Scrap for you." }
