name: Shrapnel Shells
kind: accessory
craft: { scrap: 3 }
weight: light
cards:
  scatter-shot:
    name: Scatter Shot
    kind: utility
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - on: hit
            steps: [{ do: damage, to: splash, amount: { count: amount } }]
            if: [{ is: melee, not: true }]
          - { on: miss, steps: [], if: [{ is: melee, not: true }] }
  fragmentation-round:
    name: Fragmentation Round
    kind: utility
    cost: 3
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 2, if: [{ is: melee, not: true }] }
          - { on: hit, steps: [{ do: damage, to: splash, amount: 3 }], if: [{ is: melee, not: true }] }
      - { do: gain, what: heat, amount: 1 }
  bleed-shards:
    name: Bleed Shards
    kind: utility
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - on: hit
            steps:
              - { do: gain, to: target, what: bleed, amount: 1 }
              - { do: gain, to: splash, what: bleed, amount: 1 }
            if: [{ is: melee, not: true }]
          - { on: miss, steps: [], if: [{ is: melee, not: true }] }
