name: Void-Tipped Bolts
kind: accessory
craft: { scrap: 4 }
weight: light
cards:
  void-shot:
    name: Void Shot
    kind: utility
    copies: 2
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 2, if: [{ is: melee, not: true }] }
          - { grant: armourPiercing, if: [{ is: melee, not: true }] }
      - { do: gain, what: taint, amount: 1 }
  reality-piercer:
    name: Reality Piercer
    kind: utility
    cost: 3
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 4, if: [{ is: melee, not: true }] }
          - { grant: armourPiercing, if: [{ is: melee, not: true }] }
          - on: hit
            steps: [{ do: manual, text: "Put the target in a hex beside it." }]
            if: [{ is: melee, not: true }]
      - { do: gain, what: taint, amount: 2 }
  shadow-tip:
    name: Shadow Tip
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: mission
        once: true
        traits: [{ grant: armourPiercing, if: [{ is: melee, not: true }] }]
      - { do: gain, what: taint, amount: 1 }
