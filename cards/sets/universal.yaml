name: Universal
kind: universal
cards:
  desperate-lunge:
    name: Desperate Lunge
    kind: movement
    cost: 1
    steps:
      - { do: move, hexes: 2 }
      - { do: turn, sides: 1 }
      - { do: gain, what: heat, amount: 1 }
  wardens-pivot:
    name: Warden's Pivot
    kind: movement
    steps:
      - { do: turn, sides: 3 }
  ironstriders-rush:
    name: Ironstrider's Rush
    kind: movement
    cost: 2
    steps:
      - { do: move, hexes: 3, straight: true, ignoreTerrain: true }
      - { do: gain, what: heat, amount: 2 }
  unyielding-bulwark:
    name: Unyielding Bulwark
    kind: reaction
    steps:
      - { do: reduce, amount: 2, minimum: 1 }
  second-skin:
    name: Second Skin
    kind: reaction
    steps:
      - { do: reduce, amount: 1, minimum: 1 }
  breathe-the-core:
    name: Breathe the Core
    kind: utility
    cost: 2
    steps:
      - { do: remove, what: heat, amount: { die: 3 } }
  field-suture:
    name: Field Suture
    kind: utility
    cost: 2
    target: selfOrAlly
    range: 1
    steps:
      - { do: purge, to: target, amount: 1 }
  souls-recall:
    name: Soul's Recall
    kind: utility
    cost: 1
    steps:
      - { do: draw, amount: 2 }
  tattered-hope:
    name: Tattered Hope
    kind: utility
    steps:
      - { do: discard, amount: all }
      - { do: draw, amount: 3 }
  guardians-defiance:
    name: Guardian's Defiance
    kind: defense
    cost: 1
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
      - { do: manual, text: "Meanwhile you may take one hit in place of an ally beside you." }
