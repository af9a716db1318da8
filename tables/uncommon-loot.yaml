name: Uncommon Loot
about: Rolled for a hidden objective, and for half of the elites that fall.
icon: locked-chest
die: 20
rows:
  - roll: [1, 2]
    name: Soulstone Fragment
    text: "A piece the size of a fist. It refines as a shard of the second tier."
    value: 75
    shard: 2
  - roll: [3, 4]
    name: Advanced Repair Kit
    text: "Use it up to mend a casket's worst component, or if all are sound, to take three Damage cards out of the discard."
    value: 150
    outcomes: [{ do: mend }]
    steps: [{ do: purge, amount: 3 }]
  - roll: [5, 6]
    name: Runic Inscription
    text: "Cut into a weapon, it upgrades it for nothing, with no Forge and no action."
    value: 200
    upgrade: true
  - roll: [7, 8]
    name: Elven Willow Bark
    text: "Use it up to draw 2 Taint from a pilot."
    value: 150
    outcomes: [{ do: taint, by: -2 }]
  - roll: [9, 10]
    name: Void-Resistant Plating
    text: "Its casket has +1 Defense against abominations."
    value: 180
  - roll: [11, 12]
    name: Jump Jets
    text: "Once a mission, its casket flies 2 hexes over anything."
    value: 200
  - roll: 13
    name: Ancient Schematic
    text: "Plans for one random piece of better equipment, which can then be crafted at half price."
    value: 150
  - roll: 14
    name: Banner of Valor
    text: "Allies within 2 hexes of it have +1 initiative."
    value: 120
  - roll: 15
    name: Emergency Ejection System
    text: "Once, it throws its pilot clear of a wreck alive."
    value: 180
    consumable: true
  - roll: 16
    name: Alchemist's Kit
    text: "It brews 1d3 consumables in each settlement phase."
    value: 140
  - roll: 17
    name: Stabilized Soulstone
    text: "Its casket has 1 more SP."
    value: 220
    traits: [{ modify: maxSp, by: 1 }]
  - roll: 18
    name: Tainted Relic
    text: "Its casket has 2 more SP, and gains 1 Taint as each mission starts."
    value: 250
    traits: [{ modify: maxSp, by: 2 }, { on: missionStart, steps: [{ do: gain, what: taint, amount: 1 }] }]
  - roll: 19
    name: Encrypted Data Crystal
    text: "The guilds would pay well for it, and a scholar might read it."
    value: 300
  - roll: 20
    name: Something Rare
    text: "Roll for Rare loot."
    next: true
