name: Pyromancer's Grimoire
kind: weapon
factions: [church, wyrd]
craft: { scrap: 4 }
weight: medium
school: fire
cards:
  fireball:
    name: Fireball
    kind: attack
    cost: 2
    target: enemy
    range: [3, 6]
    steps:
      - { do: attack, damage: 4 }
      - { do: gain, what: heat, amount: 1 }
  flame-wall:
    name: Flame Wall
    kind: utility
    cost: 3
    steps:
      - { do: zone, terrain: fire, hexes: 3, rounds: 2 }
      - { do: manual, text: "It bars the way, and whoever gets through it all the same takes 2." }
  burning-hands:
    name: Burning Hands
    kind: attack
    cost: 2
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: attack, to: others, damage: 3 }
      - { do: gain, what: heat, amount: 1 }
  heat-absorption:
    name: Heat Absorption
    kind: utility
    cost: 1
    steps:
      - { do: remove, what: heat, amount: 2 }
      - { do: effect, until: mission, once: true, traits: [{ modify: damage, by: 1, if: [{ is: fire }] }] }
  immolation:
    name: Immolation
    kind: attack
    cost: 4
    target: enemy
    range: [2, 5]
    steps:
      - { do: attack, damage: 5, onHit: [{ do: gain, to: target, what: heat, amount: 3 }] }
      - { do: gain, what: heat, amount: 2 }
