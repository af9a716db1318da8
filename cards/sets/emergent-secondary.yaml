name: Emergent Organs
kind: secondary
factions: [emergent]
prefix: emergent
cards:
  pheromone-glands:
    name: Pheromone Glands
    kind: utility
    copies: 2
    cost: 1
    others: { who: enemies, within: 3, of: self, shape: cone, max: 6 }
    steps:
      - { do: effect, to: others, until: mission, once: true, traits: [{ modify: targetNumber, by: 1 }] }
  reactive-carapace:
    name: Reactive Carapace
    kind: reaction
    boost: [{ what: metamorph, amount: 1 }]
    steps:
      - { do: reduce, amount: 2, minimum: 1, if: [{ is: boosted, not: true }] }
      - { do: reduce, amount: 4, minimum: 1, if: [{ is: boosted }] }
  antenna-sense:
    name: Antenna Sense
    kind: utility
    steps:
      - { do: draw, amount: 2 }
      - { do: draw, amount: 1, if: [{ count: metamorph, atLeast: 3 }] }
  metamorph-serum:
    name: Metamorph Serum
    kind: utility
    cost: 2
    target: selfOrAlly
    range: 1
    requires: [{ is: kindred }]
    steps:
      - { do: gain, to: target, what: metamorph, amount: 2 }
  hivemind-beacon:
    name: Hivemind Beacon
    kind: utility
    cost: 1
    target: ally
    range: 6
    requires: [{ is: kindred }]
    steps:
      - { do: push, hexes: 2, pull: true }
