name: Rare Loot
about: Rolled twice for each boss.
icon: open-treasure-chest
die: 12
rows:
  - roll: 1
    name: Dreadwyrm Scale
    text: "A Machine shop can fit it, for +2 Defense. Fire does not harm its casket, which the table sees to."
    value: 350
    needs: machineShop
    traits: [{ modify: defense, by: 2 }]
  - roll: 2
    name: Void Crystal
    text: "A Forge can set it in a weapon. Its casket deals 2 more damage, and gains 1 Taint for each kill."
    value: 400
    needs: forge
    traits: [{ modify: damage, by: 2 }, { on: kill, steps: [{ do: gain, what: taint, amount: 1 }] }]
  - roll: 3
    name: Old World Rifle
    text: "A gun from before the end, which deals 6 damage at up to 5 hexes."
    value: 450
    equipment: true
  - roll: 4
    name: Casket Core Upgrade
    text: "Its casket has 1 more SP."
    value: 500
    traits: [{ modify: maxSp, by: 1 }]
  - roll: 5
    name: Phoenix Down
    text: "Once, it brings a dead pilot back, with 1 HP."
    value: 600
    consumable: true
  - roll: 6
    name: Fae Bargain Token
    text: "The Mockingbird will trade it for a wish, and will mean it literally."
    consumable: true
  - roll: 7
    name: Draconid Fossil
    text: "A Forge can mount it, and it breathes fire for 4 damage at up to 3 hexes."
    value: 380
    needs: forge
    equipment: true
  - roll: 8
    name: Necrotech Implant
    text: "Its casket mends 1 HP a round, and shares the weaknesses of the undead."
    value: 420
  - roll: 9
    name: Living Wood Casket Part
    text: "It grows over one Damage card in each settlement phase."
    value: 400
  - roll: 10
    name: Theslar Engine Fragment
    text: "It gives 3 more SP and 2 Taint a mission, and one time in ten it explodes."
    value: 350
  - roll: 11
    name: Penitent's Chains
    text: "Its casket has +2 Defense, and starts each mission 1 HP down."
    value: 300
    traits: [{ modify: defense, by: 2 }, { on: missionStart, steps: [{ do: lose, amount: 1 }] }]
  - roll: 12
    name: Something Legendary
    text: "Roll for Legendary loot."
    next: true
