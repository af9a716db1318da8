name: Common Loot
about: Rolled for a main objective, for rich salvage, and now and then for one of a swarm.
icon: swap-bag
die: 20
rows:
  - roll: [1, 3]
    name: Scrap Metal
    text: "Plate, cable and bolts, worth 1d3 Scrap."
    scrap: 3
  - roll: [4, 5]
    name: Field Ration Pack
    text: "A hot meal and a dressing. Use it up to rid a pilot of one Minor wound."
    value: 30
    outcomes: [{ do: heal }]
  - roll: [6, 7]
    name: Coolant Canister
    text: "Use it up to take 2 Heat from a casket."
    value: 40
    steps: [{ do: remove, what: heat, amount: 2 }]
  - roll: [8, 9]
    name: Ammunition Pouch
    text: "Good for two more shots from one ranged weapon, on one mission."
    value: 35
    consumable: true
  - roll: [10, 11]
    name: Repair Kit
    text: "Use it up to take one Damage card out of the discard."
    value: 50
    steps: [{ do: purge, amount: 1 }]
  - roll: [12, 13]
    name: Soulstone Shard
    text: "A splinter that still glows. It refines as a shard of the first tier."
    value: 15
    shard: 1
  - roll: 14
    name: Medicinal Herbs
    text: "They shorten one pilot's recovery by a phase."
    value: 40
    consumable: true
  - roll: 15
    name: Reinforced Plating
    text: "Bolt it on for +1 Defense, until the next mission is over."
    value: 50
    outcomes: [{ do: boon, traits: [{ modify: defense, by: 1 }] }]
  - roll: 16
    name: Smoke Grenade
    text: "Use it up to fill a hex with smoke, which blocks sight for two rounds."
    value: 45
    consumable: true
  - roll: 17
    name: Grappling Hook
    text: "For one mission, a casket moves one more hex over difficult ground."
    value: 40
    consumable: true
  - roll: 18
    name: Alchemical Fire
    text: "Use it up to deal 3 damage to a target in the next hex."
    value: 50
    range: 1
    steps: [{ do: damage, amount: 3 }]
  - roll: 19
    name: Lucky Charm
    text: "It breaks to let one die be rolled again."
    value: 30
    consumable: true
  - roll: 20
    name: Something Better
    text: "Roll for Uncommon loot."
    next: true
