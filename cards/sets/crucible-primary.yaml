name: Crucible Weapon
kind: weapon
factions: [crucible]
prefix: crucible
cards:
  hammer-strike:
    name: Hammer Strike
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: damage, by: 1, if: [{ terrain: lava }] }]
  volcanic-slash:
    name: Volcanic Slash
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, traits: [{ modify: damage, by: 1, if: [{ count: forge, atLeast: 3 }] }] }
  lava-leap:
    name: Lava Leap
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: move, hexes: 3 }
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 1, if: [{ ask: "Do you cross lava on the way?" }] }]
  forge-fury:
    name: Forge-Fury
    kind: attack
    copies: 2
    cost: 4
    boost: [{ what: forge, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6, traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }] }
      - { do: gain, what: heat, amount: 1 }
  ashen-kings-wrath:
    name: Ashen King's Wrath
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 6
        traits: [{ modify: damage, by: 2, if: [{ count: enemies, within: 6, atLeast: 2 }] }]
  component-sunder:
    name: Component Sunder
    kind: attack
    cost: 3
    boost: [{ what: forge, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5, traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }] }
