name: Rifle
kind: weapon
twoHanded: true
craft: { scrap: 6 }
weight: medium
cards:
  snipe:
    name: Snipe
    kind: attack
    cost: 3
    target: enemy
    range: [4, 10]
    steps:
      - { do: attack, damage: 6, traits: [{ grant: armourPiercing }] }
  burst-fire:
    name: Burst Fire
    kind: attack
    cost: 4
    target: enemy
    range: [2, 6]
    steps:
      - { do: attack, damage: 3, times: 3 }
      - { do: manual, text: "You may share these attacks among several targets." }
  suppressing-fire:
    name: Suppressing Fire
    kind: attack
    cost: 2
    target: enemy
    range: [2, 8]
    steps:
      - do: attack
        damage: 2
        onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
  reload:
    name: Reload
    kind: utility
    steps:
      - { do: draw, amount: 1 }
  aimed-shot:
    name: Aimed Shot
    kind: attack
    cost: 2
    target: enemy
    range: [3, 8]
    steps:
      - { do: attack, damage: 4 }
  hip-fire:
    name: Hip Fire
    kind: attack
    cost: 1
    target: enemy
    range: 3
    steps:
      - { do: attack, damage: 3 }
      - { do: gain, what: heat, amount: 1 }
