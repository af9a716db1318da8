name: Ossuarium Secondary Equipment
kind: secondary
factions: [ossuarium]
prefix: ossuarium
craft: { credits: 30 }
weight: light
cards:
  bone-ward:
    name: Bone Ward
    kind: reaction
    copies: 2
    steps:
      - { do: reduce, amount: 2, minimum: 1 }
  necrotic-shield:
    name: Necrotic Shield
    kind: reaction
    copies: 2
    cost: 1
    steps:
      - { do: reduce, amount: 3, minimum: 1 }
      - { do: recover, amount: 1, if: [{ count: amount, atLeast: 4 }] }
  death-shroud:
    name: Death Shroud
    kind: utility
    cost: 2
    steps:
      - do: effect
        until: endOfNextTurn
        once: true
        traits: [{ modify: reduction, by: 2 }, { on: attacked, steps: [{ do: recover, amount: 1 }] }]
  corpse-fuel-siphon:
    name: Corpse Fuel Siphon
    kind: utility
    cost: 1
    requires: [{ ask: "Did this round see a casket fall 3 hexes away or nearer?" }]
    steps:
      - { do: recover, amount: 2 }
      - { do: draw, amount: 1 }
  bone-spike-counter:
    name: Bone Spike Counter
    kind: reaction
    requires: [{ is: melee }]
    steps:
      - { do: damage, to: attacker, amount: 2 }
      - { do: recover, amount: 1, if: [{ count: amount, atLeast: 1 }] }
