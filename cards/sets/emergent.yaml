name: Emergent Syndicate
kind: core
factions: [emergent]
cards:
  hive-mind-link:
    name: Hive-Mind Link
    kind: passive
    traits:
      - on: missionStart
        steps:
          - do: manual
            text: "For 1 Metamorph token you may echo any card that an Emergent ally plays 4 hexes away or nearer, with its damage and recovery halved."
  exoskeleton-molt:
    name: Exoskeleton Molt
    kind: reaction
    price: [{ what: metamorph, amount: 1 }]
    limit: turn
    steps:
      - { do: reduce, amount: 3, minimum: 1 }
      - { do: recover, amount: 2 }
      - { do: gain, what: heat, amount: 1 }
  segmented-strike:
    name: Segmented Strike
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, damage: 2, if: [{ count: metamorph, atLeast: 2 }] }
  mandible-rend:
    name: Mandible Rend
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: damage, by: 1, if: [{ count: enemies, of: target, within: 1, atLeast: 2 }] }]
        onHit: [{ do: effect, to: target, until: endOfNextTurn, traits: [{ modify: defense, by: -1 }] }]
