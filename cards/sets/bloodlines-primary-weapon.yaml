name: Bloodlines Primary Weapon
kind: weapon
factions: [vestige]
craft: { credits: 50 }
weight: medium
cards:
  savage-claw:
    name: Savage Claw
    kind: attack
    copies: 3
    cost: 2
    boost: [{ what: biomass, amount: 3 }]
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, traits: [{ modify: damage, by: 3, if: [{ is: boosted }] }] }
      - { do: gain, what: biomass, amount: 1, if: [{ is: boosted, not: true }] }
  rending-bite:
    name: Rending Bite
    kind: attack
    copies: 2
    cost: 3
    boost: [{ what: biomass, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }]
        onHit: [{ do: gain, to: target, what: bleed, amount: 2, if: [{ is: boosted }] }]
  alphas-pounce:
    name: Alpha's Pounce
    ids: [alpha-pounce]
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: move, hexes: 3 }
      - { do: attack, damage: 6 }
      - { do: gain, what: biomass, amount: 1 }
  feral-strike:
    name: Feral Strike
    kind: attack
    copies: 2
    cost: 2
    boost: [{ what: biomass, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }]
        onHit: [{ do: gain, to: target, what: bleed, amount: 2, if: [{ is: boosted }] }]
  predators-ambush:
    name: Predator's Ambush
    ids: [predator-ambush]
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 2
    steps:
      - { do: attack, damage: 5 }
      - { do: gain, what: biomass, amount: 1, if: [{ count: moved, atLeast: 1 }] }
  bloodline-fury:
    name: Bloodline Fury
    kind: attack
    cost: 5
    boost: [{ what: biomass, amount: 4 }]
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 7
        traits:
          - { modify: damage, by: 4, if: [{ is: boosted }] }
          - { grant: armourPiercing, if: [{ is: boosted }] }
        onHit: [{ do: gain, to: target, what: bleed, amount: 3, if: [{ is: boosted }] }]
