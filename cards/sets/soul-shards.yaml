name: Soul Shards
kind: accessory
craft: { scrap: 4 }
weight: light
cards:
  soul-infusion:
    name: Soul Infusion
    kind: utility
    cost: 2
    singleUse: true
    steps:
      - { do: recover, amount: 4 }
      - { do: gain, what: taint, amount: 1 }
  spirit-burst:
    name: Spirit Burst
    kind: attack
    cost: 2
    target: enemy
    range: [2, 5]
    singleUse: true
    steps:
      - { do: attack, damage: 5, traits: [{ grant: armourPiercing }] }
  life-drain-shard:
    name: Life Drain Shard
    kind: attack
    cost: 3
    target: enemy
    range: [2, 4]
    singleUse: true
    steps:
      - { do: attack, damage: 4 }
      - { do: recover, amount: 3 }
