name: Dwarven Forge Gear
kind: secondary
factions: [dwarves]
prefix: dwarves
cards:
  forge-rune-sigil:
    name: Forge-Rune Sigil
    kind: passive
    copies: 3
    traits:
      - on: heatGained
        steps:
          - { do: manual, text: "One enemy of your choice, no more than 3 hexes away, takes 1 damage." }
  heat-vent:
    name: Heat Vent
    kind: utility
    copies: 2
    steps:
      - { do: remove, what: heat, amount: 3 }
      - { do: draw, amount: 1 }
  molten-core-plating:
    name: Molten Core Plating
    kind: passive
    copies: 2
    traits:
      - { modify: strainThreshold, by: 2 }
  forge-blessing:
    name: Forge Blessing
    kind: utility
    copies: 2
    cost: 1
    steps:
      - { do: effect, until: mission, once: true, traits: [{ modify: damage, by: 2 }] }
      - { do: gain, what: heat, amount: 1 }
  shield-mastery:
    name: Shield Mastery
    kind: utility
    cost: 1
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
