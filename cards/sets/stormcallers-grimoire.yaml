name: Stormcaller's Grimoire
kind: weapon
factions: [dwarves, nomads]
craft: { scrap: 4 }
weight: medium
school: lightning
cards:
  lightning-bolt:
    name: Lightning Bolt
    kind: attack
    cost: 2
    target: enemy
    range: [4, 8]
    steps:
      - { do: attack, damage: 5, traits: [{ grant: armourPiercing }] }
  chain-lightning:
    name: Chain Lightning
    kind: attack
    cost: 3
    target: enemy
    range: [3, 6]
    others: { who: enemies, within: 2, of: target, max: 2 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 2 }
  thunderclap:
    name: Thunderclap
    kind: attack
    cost: 2
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: attack, to: others, damage: 2, onHit: [{ do: push, hexes: 1 }] }
  storm-shield:
    name: Storm Shield
    kind: defense
    cost: 2
    steps:
      - do: effect
        until: nextTurn
        traits:
          - { modify: defense, by: 1 }
          - { on: attacked, steps: [{ do: damage, to: attacker, amount: 1 }] }
  overcharge:
    name: Overcharge
    kind: utility
    cost: 3
    steps:
      - { do: gain, what: heat, amount: 2 }
      - { do: manual, text: "Each of your next two lightning cards is 1 SP cheaper and 2 damage stronger." }
