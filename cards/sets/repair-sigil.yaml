name: Repair Sigil
kind: accessory
craft: { scrap: 3 }
cards:
  emergency-repair:
    name: Emergency Repair
    kind: utility
    cost: 2
    steps:
      - { do: recover, amount: 3 }
  auto-patch-system:
    name: Auto-Patch System
    kind: passive
    traits:
      - { on: turnStart, if: [{ count: hp, atMost: 9 }], steps: [{ do: recover, amount: 1 }] }
