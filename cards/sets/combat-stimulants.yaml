name: Combat Stimulants
kind: accessory
craft: { scrap: 3 }
weight: light
cards:
  adrenaline-surge:
    name: Adrenaline Surge
    kind: utility
    cost: 1
    singleUse: true
    steps:
      - { do: gain, what: sp, amount: 3 }
      - { do: draw, amount: 2 }
      - { do: gain, what: heat, amount: 2 }
  berserker-serum:
    name: Berserker Serum
    kind: utility
    cost: 2
    singleUse: true
    steps:
      - do: effect
        until: endOfNextTurn
        traits:
          - { modify: damage, by: 3 }
          - { modify: reduction, by: 3, limit: turn }
          - { on: turnEnd, steps: [{ do: gain, what: heat, amount: 1 }] }
  focus-enhancer:
    name: Focus Enhancer
    kind: utility
    cost: 1
    singleUse: true
    steps:
      - { do: draw, amount: 3 }
      - { do: effect, until: mission, once: true, traits: [{ modify: damage, by: 2 }] }
