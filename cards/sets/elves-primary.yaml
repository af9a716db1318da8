name: Elven Weapon
kind: weapon
factions: [elves]
prefix: elves
cards:
  thorn-blade-slash:
    name: Thorn Blade Slash
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, onHit: [{ do: gain, to: target, what: seeds, amount: 2 }] }
  vine-whip-lash:
    name: Vine Whip Lash
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 2
    steps:
      - { do: attack, damage: 2, onHit: [{ do: gain, to: target, what: seeds, amount: 1 }] }
  leaf-blade-flurry:
    name: Leaf Blade Flurry
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 2, times: 2, onHit: [{ do: gain, to: target, what: bleed, amount: 1 }] }
  surgical-cut:
    name: Surgical Cut
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: componentDamageIfPaid, by: 1 }]
        onHit: [{ do: gain, to: target, what: bleed, amount: 2 }]
  barbed-arrow-volley:
    name: Barbed Arrow Volley
    kind: attack
    cost: 4
    target: enemy
    range: 6
    steps:
      - do: attack
        damage: 3
        onHit:
          - { do: gain, to: target, what: bleed, amount: { base: 3, count: bleed, of: target, max: 1 } }
  venom-strike:
    name: Venom Strike
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 2
        traits: [{ modify: damage, by: 2, if: [{ count: bleed, of: target, atLeast: 5 }] }]
        onHit: [{ do: gain, to: target, what: bleed, amount: 3 }]
