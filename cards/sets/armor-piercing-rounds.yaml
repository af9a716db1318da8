name: Armor-Piercing Rounds
kind: accessory
craft: { scrap: 3 }
weight: light
cards:
  ap-shot:
    name: AP Shot
    kind: utility
    copies: 2
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 1, if: [{ is: melee, not: true }] }
          - { grant: armourPiercing, if: [{ is: melee, not: true }] }
  piercing-volley:
    name: Piercing Volley
    kind: utility
    cost: 3
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { modify: damage, by: 2, if: [{ is: melee, not: true }] }
          - { grant: armourPiercing, if: [{ is: melee, not: true }] }
      - { do: manual, text: "That attack also strikes a second enemy on the same line." }
  hardened-core:
    name: Hardened Core
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: mission
        once: true
        traits: [{ grant: armourPiercing, if: [{ is: melee, not: true }] }]
