name: Crucible Primary Weapon
kind: weapon
factions: [crucible]
craft: { credits: 50 }
weight: medium
cards:
  ember-strike:
    name: Ember Strike
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        onHit: [{ do: effect, to: target, condition: burning, until: endOfNextTurn }]
  volcanic-cleave:
    name: Volcanic Cleave
    kind: attack
    copies: 2
    cost: 3
    boost: [{ what: forge, amount: 1 }]
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: damage, by: 1, if: [{ is: boosted }] }]
        onHit:
          - do: effect
            to: target
            condition: burning
            until: endOfNextTurn
            traits: [{ on: turnStart, steps: [{ do: damage, to: self, amount: 2 }] }]
            if: [{ is: boosted }]
  molten-hammer:
    name: Molten Hammer
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        traits: [{ modify: ignoreDefense, by: 1 }]
        onHit: [{ do: push, hexes: 1, if: [{ count: forge, atLeast: 2 }] }]
  cinder-slash:
    name: Cinder Slash
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        onHit:
          - do: effect
            to: target
            condition: burning
            until: endOfNextTurn
            traits: [{ on: turnStart, steps: [{ do: damage, to: self, amount: 2 }] }]
  forge-spear-throw:
    name: Forge Spear Throw
    kind: attack
    copies: 2
    cost: 3
    boost: [{ what: forge, amount: 2 }]
    target: enemy
    range: 3
    steps:
      - { do: attack, damage: 4, traits: [{ modify: damage, by: 2, if: [{ is: boosted }] }] }
  duelists-finisher:
    name: Duelist's Finisher
    ids: [duelist-finisher]
    kind: attack
    cost: 5
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 7, traits: [{ modify: damage, by: 2, if: [{ has: duelling }] }] }
      - { do: remove, what: forge, amount: all }
