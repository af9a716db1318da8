name: Targeting Sigil
kind: accessory
mountedOn: head
craft: { scrap: 3 }
cards:
  aim-assist:
    name: Aim Assist
    kind: utility
    cost: 1
    steps:
      - { do: effect, until: thisTurn, once: true, traits: [{ modify: damage, by: 2 }] }
  weak-point-scan:
    name: Weak Point Scan
    kind: utility
    cost: 2
    steps:
      - { do: manual, text: "An enemy shows you its hand, and discards the card that you name." }
  lock-on:
    name: Lock-On
    kind: utility
    cost: 2
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - { grant: ignoreCover, if: [{ is: melee, not: true }] }
          - { grant: ignoreRange, if: [{ is: melee, not: true }] }
