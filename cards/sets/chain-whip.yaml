name: Chain Whip
kind: weapon
craft: { scrap: 5 }
weight: medium
cards:
  lash:
    name: Lash
    kind: attack
    cost: 2
    target: enemy
    range: 2
    steps:
      - { do: attack, damage: 3, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
  grapple:
    name: Grapple
    kind: attack
    cost: 2
    target: enemy
    range: 3
    steps:
      - { do: push, hexes: 2, pull: true }
  trip:
    name: Trip
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 2
        onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn }]
  disarm:
    name: Disarm
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 2
        onHit:
          - do: manual
            text: "The target discards one of the weapon cards that it holds, picked at random."
  strangle:
    name: Strangle
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 4
        onHit:
          - do: effect
            to: target
            condition: staggered
            until: endOfNextTurn
            traits: [{ modify: maxSp, by: -2 }]
  sweep:
    name: Sweep
    kind: attack
    cost: 3
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
