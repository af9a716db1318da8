name: Reinforced Joints
kind: accessory
craft: { scrap: 3 }
weight: medium
mountedOn: legs
cards:
  power-stride:
    name: Power Stride
    kind: movement
    cost: 2
    steps:
      - { do: move, hexes: 4, ignoreTerrain: true }
      - { do: gain, what: heat, amount: 1 }
  quick-pivot:
    name: Quick Pivot
    kind: movement
    cost: 1
    steps:
      - { do: turn, sides: 3 }
      - { do: move, hexes: 1 }
  stable-footing:
    name: Stable Footing
    kind: passive
    traits:
      - { grant: surefooted }
      - { modify: damage, by: 1, if: [{ count: moved, atLeast: 3 }], limit: turn }
