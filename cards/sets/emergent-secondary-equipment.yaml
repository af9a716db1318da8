name: Emergent Secondary Equipment
kind: secondary
factions: [emergent]
craft: { credits: 30 }
weight: light
cards:
  carapace-shield:
    name: Carapace Shield
    kind: reaction
    copies: 2
    steps:
      - { do: reduce, amount: 2, minimum: 1, if: [{ has: morphed, not: true }] }
      - { do: reduce, amount: 3, minimum: 1, if: [{ has: morphed }] }
  hive-mind-shield:
    name: Hive-Mind Shield
    kind: reaction
    copies: 2
    cost: 1
    steps:
      - { do: reduce, amount: { base: 2, count: kin, within: 3, max: 2 }, minimum: 1 }
  metamorphic-barrier:
    name: Metamorphic Barrier
    kind: utility
    cost: 2
    steps:
      - {
          do: effect,
          until: nextTurn,
          traits: [{ modify: reduction, by: 2 }],
          if: [{ has: morphed, not: true }],
        }
      - { do: effect, until: nextTurn, traits: [{ modify: reduction, by: 3 }], if: [{ has: morphed }] }
  bio-reactive-armor:
    name: Bio-Reactive Armor
    kind: reaction
    requires: [{ is: melee }]
    steps:
      - { do: damage, to: attacker, amount: 1, if: [{ has: morphed, not: true }] }
      - { do: damage, to: attacker, amount: 3, if: [{ has: morphed }] }
  swarm-dispersal:
    name: Swarm Dispersal
    kind: utility
    cost: 1
    others: { who: kin, within: 3, of: self }
    steps:
      - { do: move, hexes: 2 }
      - { do: move, to: others, hexes: 1 }
