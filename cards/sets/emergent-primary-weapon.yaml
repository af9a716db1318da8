name: Emergent Primary Weapon
kind: weapon
factions: [emergent]
craft: { credits: 50 }
weight: medium
cards:
  hive-claw:
    name: Hive Claw
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 1, if: [{ count: kin, within: 3, atLeast: 2 }] }]
  metamorph-strike:
    name: Metamorph Strike
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, traits: [{ modify: damage, by: 1, if: [{ has: morphed }] }] }
  coordinated-assault:
    name: Coordinated Assault
    kind: attack
    cost: 4
    target: enemy
    range: 1
    others: { who: kin, within: 3, of: self }
    steps:
      - { do: attack, damage: 4 }
      - { do: move, to: others, hexes: 1 }
      - { do: manual, text: "They must move towards the target." }
  swarm-rush:
    name: Swarm Rush
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: { count: kin, of: target, within: 1, max: 3 } }]
  bio-spike-volley:
    name: Bio-Spike Volley
    kind: attack
    copies: 2
    cost: 3
    boost: []
    target: enemy
    range: 3
    others: { who: enemies, within: 3, of: self, max: 1 }
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: -1, if: [{ is: boosted }, { has: morphed }] }]
      - { do: attack, to: others, damage: 3, if: [{ is: boosted }, { has: morphed }] }
  apex-form-strike:
    name: Apex Form Strike
    kind: attack
    cost: 5
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 6
        traits:
          - { modify: damage, by: 2, if: [{ has: morphed }] }
          - { modify: damage, by: { count: kin, within: 3, max: 4 } }
