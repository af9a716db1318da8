name: Dwarven Weapon
kind: weapon
factions: [dwarves]
prefix: dwarves
cards:
  war-pick-strike:
    name: War Pick Strike
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, traits: [{ grant: armourPiercing }] }
  molten-hammer:
    name: Molten Hammer
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: { base: 5, count: heat, max: 2 } }
  forge-hammer-smash:
    name: Forge Hammer Smash
    kind: attack
    copies: 2
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 6
        traits: [{ grant: armourPiercing }, { modify: damage, by: 2, if: [{ count: heat, atLeast: 3 }] }]
      - { do: gain, what: heat, amount: 2 }
  runic-strike:
    name: Runic Strike
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6 }
      - { do: gain, what: heat, amount: 1 }
  iron-wall:
    name: Iron Wall
    kind: reaction
    requires: [{ is: harmsComponent }]
    steps:
      - { do: reduce, amount: 2 }
  dwarven-bulwark:
    name: Dwarven Bulwark
    kind: passive
    traits:
      - { modify: reduction, by: 1 }
