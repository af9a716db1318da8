name: Ancient Compass
kind: accessory
craft: { scrap: 4 }
weight: light
cards:
  true-path:
    name: True Path
    kind: utility
    cost: 1
    steps:
      - { do: foresee, amount: 3 }
  guidance:
    name: Guidance
    kind: passive
    traits:
      - { on: turnStart, steps: [{ do: manual, text: "You may swap one card that you hold for a new one." }] }
