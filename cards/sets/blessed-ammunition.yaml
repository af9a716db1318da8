name: Blessed Ammunition
kind: accessory
craft: { scrap: 4 }
weight: light
cards:
  consecrated-shot:
    name: Consecrated Shot
    kind: utility
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 2, if: [{ is: melee, not: true }] }
          - modify: damage
            by: 2
            if: [{ is: melee, not: true }, { count: taint, of: target, atLeast: 3 }]
          - on: hit
            steps: [{ do: remove, to: target, what: taint, amount: 1 }]
            if: [{ is: melee, not: true }]
  divine-bolt:
    name: Divine Bolt
    kind: utility
    cost: 3
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 3, if: [{ is: melee, not: true }] }
          - modify: damage
            by: 3
            if: [{ is: melee, not: true }, { count: taint, of: target, atLeast: 3 }]
          - on: hit
            steps: [{ do: remove, to: target, what: taint, amount: all }]
            if: [{ is: melee, not: true }]
      - { do: remove, what: taint, amount: 1 }
  sanctified-round:
    name: Sanctified Round
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 1, if: [{ is: melee, not: true }] }
          - modify: damage
            by: 2
            if: [{ is: melee, not: true }, { count: taint, of: target, atLeast: 3 }]
