name: Tower Shield
kind: shield
craft: { scrap: 4 }
weight: heavy
cards:
  iron-wall:
    name: Iron Wall
    kind: reaction
    steps:
      - { do: reduce, amount: 3 }
      - { do: gain, what: heat, amount: 1 }
  shield-wall:
    name: Shield Wall
    kind: defense
    cost: 3
    steps:
      - { do: manual, text: "Until you next act, each ally that stands behind you has +2 Defense." }
  advance:
    name: Advance
    kind: movement
    cost: 2
    steps:
      - { do: move, hexes: 2 }
      - { do: effect, until: thisTurn, traits: [{ modify: defense, by: 1 }] }
  hunker-down:
    name: Hunker Down
    kind: defense
    cost: 2
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 3 }, { grant: cannotAttack }] }
