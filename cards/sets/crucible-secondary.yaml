name: Crucible Wards
kind: secondary
factions: [crucible]
prefix: crucible
cards:
  lava-flask:
    name: Lava Flask
    kind: attack
    copies: 2
    cost: 1
    target: enemy
    range: 4
    steps:
      - { do: attack, damage: 2, onHit: [{ do: zone, to: target, terrain: lava, rounds: 2 }] }
  ember-shield:
    name: Ember Shield
    kind: reaction
    boost: [{ what: forge, amount: 1 }]
    steps:
      - { do: reduce, amount: 2, minimum: 1, if: [{ is: boosted, not: true }] }
      - { do: reduce, amount: 4, minimum: 1, if: [{ is: boosted }] }
  ash-cloak:
    name: Ash Cloak
    kind: utility
    cost: 1
    steps:
      - { do: draw, amount: 2 }
      - { do: draw, amount: 1, if: [{ terrain: lava }] }
  forge-call:
    name: Forge Call
    kind: utility
    cost: 2
    steps:
      - { do: gain, what: forge, amount: 2 }
      - { do: gain, what: heat, amount: 1 }
  duelists-stance:
    name: Duelist's Stance
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: thisTurn
        traits: [{ modify: damage, by: 2, if: [{ is: melee }] }, { modify: incomingDamage, by: 1 }]
