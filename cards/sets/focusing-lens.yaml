name: Focusing Lens
kind: accessory
craft: { scrap: 3 }
weight: light
mountedOn: head
cards:
  perfect-aim:
    name: Perfect Aim
    kind: utility
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 3, if: [{ is: melee, not: true }] }
          - { grant: ignoreCover, if: [{ is: melee, not: true }] }
          - { grant: cannotMiss, if: [{ is: melee, not: true }] }
  scope-adjust:
    name: Scope Adjust
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: range, by: 2, if: [{ is: melee, not: true }] }
          - { modify: damage, by: 1, if: [{ is: melee, not: true }] }
  eagle-eye:
    name: Eagle Eye
    kind: passive
    traits:
      - { modify: range, by: 1, if: [{ is: melee, not: true }] }
      - { on: hit, if: [{ count: range, atLeast: 5 }], steps: [{ do: draw, amount: 1 }] }
      - { on: miss, if: [{ count: range, atLeast: 5 }], steps: [{ do: draw, amount: 1 }] }
