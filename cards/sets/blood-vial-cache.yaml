name: Blood Vial Cache
kind: accessory
craft: { scrap: 3 }
weight: light
cards:
  crimson-infusion:
    name: Crimson Infusion
    kind: utility
    cost: 1
    singleUse: true
    steps:
      - { do: recover, amount: 3 }
  blood-pact:
    name: Blood Pact
    kind: utility
    cost: 2
    singleUse: true
    steps:
      - { do: lose, amount: 2 }
      - { do: recover, amount: 6 }
      - { do: effect, until: thisTurn, traits: [{ modify: damage, by: 2 }] }
  vital-essence:
    name: Vital Essence
    kind: utility
    cost: 1
    singleUse: true
    steps:
      - { do: recover, amount: 2 }
      - { do: remove, what: heat, amount: 1 }
  emergency-transfusion:
    name: Emergency Transfusion
    kind: reaction
    requires: [{ is: lethal }]
    singleUse: true
    steps:
      - { do: reduce, amount: all }
      - { do: manual, text: "Your HP becomes 5." }
