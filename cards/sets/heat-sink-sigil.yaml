name: Heat Sink Sigil
kind: accessory
craft: { scrap: 2 }
cards:
  passive-cooling:
    name: Passive Cooling
    kind: passive
    traits:
      - { on: turnEnd, steps: [{ do: remove, what: heat, amount: 1 }] }
  vent-boost:
    name: Vent Boost
    kind: utility
    cost: 1
    steps:
      - { do: remove, what: heat, amount: 3 }
      - { do: draw, amount: 1 }
