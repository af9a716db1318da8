name: Crucible
kind: core
factions: [crucible]
cards:
  living-forge:
    name: Living Forge
    kind: passive
    traits:
      - on: turnStart
        steps:
          - { do: gain, what: forge, amount: 2, if: [{ terrain: lava }] }
          - {
              do: gain,
              what: forge,
              amount: 1,
              if: [{ terrain: fire, orBeside: true }, { terrain: lava, not: true }],
            }
  honor-duel:
    name: Honor Duel
    kind: utility
    cost: 2
    target: enemy
    range: 6
    steps:
      - do: effect
        condition: duelling
        until: nextTurn
        if: [{ ask: "Does the target accept the duel?" }]
      - do: effect
        to: target
        condition: duelling
        until: endOfNextTurn
        traits:
          - on: destroyed
            steps: [{ do: gain, to: source, what: forge, amount: 3 }, { do: recover, to: source, amount: 3 }]
        if: [{ ask: "Does the target accept the duel?" }]
      - do: effect
        to: target
        condition: branded
        until: mission
        if: [{ ask: "Does the target accept the duel?", not: true }]
      - do: effect
        until: mission
        againstTarget: true
        traits: [{ modify: damage, by: 2 }]
        if: [{ ask: "Does the target accept the duel?", not: true }]
      - do: manual
        text: "For a round, duellists fight only each other, and nobody else may attack them. All of the Crucible share the bonus against one who refuses."
  volcanic-tremor:
    name: Volcanic Tremor
    kind: utility
    price: [{ what: forge, amount: 2 }]
    others: { who: enemies, within: 4, of: self }
    steps:
      - { do: damage, to: others, amount: 2 }
      - { do: effect, to: others, condition: rooted, until: endOfNextTurn }
      - { do: zone, terrain: lava, rounds: 3 }
  ancestral-iron:
    name: Ancestral Iron
    kind: passive
    traits:
      - on: missionStart
        steps:
          - do: manual
            text: "As this mission ends, 5 Forge tokens can buy a lasting +1 to damage, Defense or movement. You may own three of these."
  pack-fury:
    name: Pack Fury
    kind: utility
    cost: 2
    steps:
      - do: effect
        until: nextTurn
        traits: [{ modify: damage, by: { count: enemies, within: 6, max: 3 } }]
  magma-veins:
    name: Magma Veins
    kind: movement
    price: [{ what: forge, amount: 3 }]
    steps:
      - { do: move, hexes: 8, teleport: true }
      - { do: manual, text: "You must arrive in lava." }
      - { do: draw, amount: 2 }
      - { do: gain, what: heat, amount: 1 }
  forge-blessing:
    name: Forge Blessing
    kind: reaction
    price: [{ what: forge, amount: 1 }]
    steps:
      - { do: reduce, amount: 5, minimum: 1, if: [{ terrain: lava }] }
      - { do: reduce, amount: 3, minimum: 1, if: [{ terrain: lava, not: true }] }
  cowards-brand:
    name: Coward's Brand
    kind: attack
    cost: 2
    target: enemy
    range: 6
    steps:
      - do: attack
        damage: 3
        traits:
          - { modify: damage, by: 3, if: [{ has: branded, of: target }] }
          - { grant: noReaction, if: [{ has: branded, of: target }] }
        onHit:
          - do: effect
            to: target
            until: nextTurn
            traits: [{ grant: cannotReact }]
            if: [{ has: branded, of: target }]
  emberforged-strike:
    name: Emberforged Strike
    kind: attack
    cost: 3
    boost: [{ what: forge, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }]
        onHit:
          - do: effect
            to: target
            condition: burning
            until: endOfNextTurn
            traits: [{ on: turnStart, steps: [{ do: damage, to: self, amount: 2 }] }]
            if: [{ is: boosted }]
  last-stand:
    name: Last Stand
    kind: utility
    requires: [{ count: hp, atMost: 5 }]
    limit: mission
    steps:
      - do: effect
        until: nextTurn
        traits: [{ modify: damage, by: 3 }, { modify: defense, by: 2 }, { grant: cannotMove }]
