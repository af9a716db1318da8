name: Optional Tactics
kind: tactics
prefix: optional
cards:
  tainted-fury:
    name: Tainted Fury
    kind: utility
    price: [{ what: taint, amount: 2 }]
    steps:
      - { do: effect, until: thisTurn, once: true, traits: [{ modify: damage, by: 2 }] }
      - { do: gain, what: heat, amount: 1 }
  ignore-pain:
    name: Ignore Pain
    kind: defense
    price: [{ what: taint, amount: 3 }]
    steps:
      - { do: effect, until: mission, once: true, traits: [{ modify: incomingDamage, by: -3 }] }
      - { do: gain, what: heat, amount: 1 }
  void-step:
    name: Void Step
    kind: movement
    price: [{ what: taint, amount: 1 }]
    steps:
      - { do: move, hexes: 2 }
      - { do: gain, what: heat, amount: 1 }
  exposed-weakness:
    name: Exposed Weakness
    kind: utility
    price: [{ what: taint, amount: 1, of: target }]
    target: enemy
    range: 99
    steps:
      - do: effect
        until: mission
        once: true
        againstTarget: true
        traits: [{ modify: advantage, by: 1 }]
  force-reroll:
    name: Force Reroll
    kind: utility
    price: [{ what: taint, amount: 2, of: target }]
    target: enemy
    range: 99
    steps:
      - { do: manual, text: "Up to two of the dice with which the target has just blocked are rolled again." }
  heat-spike:
    name: Heat Spike
    kind: utility
    price: [{ what: taint, amount: 1, of: target }]
    target: enemy
    range: 99
    steps:
      - { do: gain, to: target, what: heat, amount: 1 }
  taint-overload:
    name: Taint Overload
    kind: attack
    price: [{ what: taint, amount: 5, of: target }]
    target: enemy
    range: 99
    steps:
      - { do: hurtPilot, to: target }
  iron-will-training:
    name: Iron Will Training
    kind: passive
    traits:
      - on: missionStart
        steps:
          - do: manual
            text: "Your pilot may roll one failed Grit check again on this mission. A second failure raises the pilot's Grit by 1 for good."
  grit-your-teeth:
    name: Grit Your Teeth
    kind: reaction
    steps:
      - { do: manual, text: "If this hurts your pilot, that one Grit check is made at +2." }
