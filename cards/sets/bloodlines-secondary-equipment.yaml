name: Bloodlines Secondary Equipment
kind: secondary
factions: [vestige]
craft: { credits: 30 }
weight: light
cards:
  chitin-plating:
    name: Chitin Plating
    kind: reaction
    copies: 2
    boost: [{ what: biomass, amount: 2 }]
    steps:
      - { do: reduce, amount: 2, minimum: 1, if: [{ is: boosted, not: true }] }
      - { do: reduce, amount: 4, minimum: 1, if: [{ is: boosted }] }
  pack-defense:
    name: Pack Defense
    kind: reaction
    copies: 2
    cost: 1
    steps:
      - { do: reduce, amount: { count: kin, within: 1, max: 3 } }
  adaptive-molt:
    name: Adaptive Molt
    kind: utility
    cost: 2
    price: [{ what: biomass, amount: 2 }]
    steps:
      - do: effect
        until: nextTurn
        once: true
        traits: [{ grant: unharmed, if: [{ count: amount, atLeast: 4 }] }]
  feral-counter:
    name: Feral Counter
    kind: reaction
    requires: [{ is: melee }]
    steps:
      - { do: damage, to: attacker, amount: 2 }
      - { do: gain, what: biomass, amount: 2 }
  regenerative-shell:
    name: Regenerative Shell
    kind: utility
    cost: 1
    price: [{ what: biomass, amount: 3 }]
    limit: turn
    steps:
      - { do: recover, amount: 2 }
