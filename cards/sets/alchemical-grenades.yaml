name: Alchemical Grenades
kind: accessory
craft: { scrap: 3 }
weight: light
cards:
  frag-grenade:
    name: Frag Grenade
    kind: attack
    cost: 2
    target: enemy
    range: [2, 5]
    others: { who: units, within: 1, of: target }
    singleUse: true
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 2 }
  smoke-bomb:
    name: Smoke Bomb
    kind: utility
    cost: 1
    singleUse: true
    steps:
      - { do: zone, terrain: smoke, hexes: 3, atLeast: 2, within: 4 }
  concussion-blast:
    name: Concussion Blast
    kind: attack
    cost: 3
    target: enemy
    range: [2, 4]
    others: { who: enemies, within: 2, of: target }
    singleUse: true
    steps:
      - do: attack
        damage: 3
        onHit:
          - { do: push, hexes: 1 }
          - { do: effect, to: target, condition: staggered, until: endOfNextTurn }
      - do: attack
        to: others
        damage: 3
        onHit:
          - { do: push, hexes: 1 }
          - { do: effect, to: target, condition: staggered, until: endOfNextTurn }
