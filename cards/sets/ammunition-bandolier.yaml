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
      - { do: manual, text: "Take 1 SP off the price of the next ranged attack that you play." }
  extra-magazine:
    name: Extra Magazine
    kind: utility
    cost: 1
    steps:
      - { do: draw, amount: 2 }
      - { do: manual, text: "Two ranged attacks among them give you 1 SP." }
  tactical-pouch:
    name: Tactical Pouch
    kind: passive
    traits:
      - on: turnStart
        steps:
          - do: manual
            text: "The first ammunition card that you play in this turn draws you another card."
