name: Wyrd Secondary Equipment
kind: secondary
factions: [wyrd]
craft: { credits: 30 }
weight: light
cards:
  void-ward:
    name: Void Ward
    kind: reaction
    copies: 2
    steps:
      - { do: reduce, amount: 2, minimum: 1 }
      - { do: gain, what: taint, amount: 1 }
  reality-shift:
    name: Reality Shift
    kind: reaction
    copies: 2
    cost: 1
    boost: [{ what: taint, amount: 1 }]
    steps:
      - { do: reduce, amount: 3, minimum: 1, if: [{ is: boosted, not: true }] }
      - { do: reduce, amount: 4, minimum: 1, if: [{ is: boosted }] }
  distortion-field:
    name: Distortion Field
    kind: utility
    cost: 2
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: evasion, by: 1 }] }
      - { do: gain, what: taint, amount: 2 }
  void-reflection:
    name: Void Reflection
    kind: reaction
    boost: [{ what: taint, amount: 1 }]
    requires: [{ is: melee }]
    steps:
      - { do: damage, to: attacker, amount: 2, if: [{ is: boosted, not: true }] }
      - { do: damage, to: attacker, amount: 4, if: [{ is: boosted }] }
  taint-purge:
    name: Taint Purge
    kind: utility
    cost: 1
    steps:
      - { do: remove, what: taint, amount: { die: 3 } }
      - { do: manual, text: "For each point shed, recover a card." }
