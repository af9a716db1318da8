name: Emergency Repair Kit
kind: accessory
craft: { scrap: 3 }
weight: light
cards:
  quick-patch:
    name: Quick Patch
    kind: utility
    cost: 1
    singleUse: true
    steps:
      - { do: recover, amount: 5 }
  emergency-weld:
    name: Emergency Weld
    kind: reaction
    cost: 2
    requires: [{ is: harmsComponent }]
    singleUse: true
    steps:
      - { do: guardComponent, amount: all }
      - { do: recover, amount: 3 }
