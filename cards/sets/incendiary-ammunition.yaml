name: Incendiary Ammunition
kind: accessory
craft: { scrap: 3 }
weight: light
cards:
  flame-round:
    name: Flame Round
    kind: utility
    copies: 2
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 2, if: [{ is: melee, not: true }] }
          - on: hit
            steps: [{ do: gain, to: target, what: heat, amount: 2 }]
            if: [{ is: melee, not: true }]
  inferno-shot:
    name: Inferno Shot
    kind: utility
    cost: 3
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 3, if: [{ is: melee, not: true }] }
          - on: hit
            steps: [{ do: gain, to: target, what: heat, amount: 3 }, { do: damage, to: splash, amount: 1 }]
            if: [{ is: melee, not: true }]
  burning-trace:
    name: Burning Trace
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - on: hit
            steps: [{ do: gain, to: target, what: heat, amount: 3 }]
            if: [{ is: melee, not: true }]
          - { on: miss, steps: [], if: [{ is: melee, not: true }] }
