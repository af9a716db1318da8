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
  metamorphic-adaptation:
    name: Metamorphic Adaptation
    kind: utility
    price: [{ what: metamorph, amount: 2 }]
    steps:
      - { do: effect, condition: morphed, until: nextTurn }
      - do: effect
        until: nextTurn
        traits: [{ modify: damage, by: 2 }, { modify: defense, by: -1 }]
        if: [{ ask: "Do you take Assault form?" }]
      - do: manual
        text: "Take Tank form (3 more Defense, 1 hex fewer) or Scout form (2 hexes more, over any terrain)."
        if: [{ ask: "Do you take Assault form?", not: true }]
      - { do: manual, text: "Forms add up, if you pay for each." }
  exoskeleton-molt:
    name: Exoskeleton Molt
    kind: reaction
    price: [{ what: metamorph, amount: 1 }]
    limit: turn
    steps:
      - { do: reduce, amount: 3, minimum: 1 }
      - { do: recover, amount: 2 }
      - { do: gain, what: heat, amount: 1 }
  pheromone-command:
    name: Pheromone Command
    kind: utility
    cost: 2
    others: { who: kin, within: 5, of: self }
    steps:
      - do: effect
        to: others
        until: endOfNextTurn
        traits: [{ modify: damage, by: 1 }, { modify: maxSp, by: 1 }]
      - { do: manual, text: "For this turn, enemies 5 hexes away or nearer add 1 to their target numbers." }
  segmented-strike:
    name: Segmented Strike
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, damage: 2, if: [{ count: metamorph, atLeast: 2 }] }
  swarm-intelligence:
    name: Swarm Intelligence
    kind: passive
    traits:
      - on: turnStart
        steps:
          - { do: gain, what: metamorph, amount: 1 }
          - { do: gain, what: metamorph, amount: 1, if: [{ count: kin, within: 4, atLeast: 3 }] }
  chrysalis-rebirth:
    name: Chrysalis Rebirth
    kind: utility
    price: [{ what: metamorph, amount: 5 }]
    requires: [{ count: hp, atMost: 5 }]
    limit: mission
    steps:
      - { do: remove, what: sp, amount: all }
      - { do: effect, until: nextTurn, traits: [{ grant: cannotReact }] }
      - do: effect
        until: endOfNextTurn
        traits:
          - on: turnStart
            steps:
              - { do: recover, amount: 10 }
              - { do: remove, what: heat, amount: all }
              - { do: effect, until: mission, traits: [{ modify: defense, by: 2 }] }
  compound-vision:
    name: Compound Vision
    kind: passive
    traits:
      - on: missionStart
        steps: [{ do: manual, text: "An attack on your flank or rear counts as one on your front." }]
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
  collective-consciousness:
    name: Collective Consciousness
    kind: utility
    cost: 1
    target: ally
    range: 6
    requires: [{ is: kindred }]
    steps:
      - { do: draw, to: target, amount: 2 }
      - { do: gain, to: target, what: metamorph, amount: 1 }
