name: Elves
kind: core
factions: [elves]
cards:
  thorn-strike:
    name: Thorn Strike
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, onHit: [{ do: gain, to: target, what: seeds, amount: 2 }] }
  pruning-cut:
    name: Pruning Cut
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, traits: [{ modify: componentDamageIfPaid, by: 2 }] }
  root-bind:
    name: Root Bind
    kind: utility
    cost: 2
    target: enemy
    range: 3
    steps:
      - { do: effect, to: target, condition: rooted, until: endOfNextTurn }
      - { do: gain, to: target, what: seeds, amount: 2 }
      - { do: manual, text: "If the target tries to move while Rooted, it takes 3 damage." }
  photosynthesis:
    name: Photosynthesis
    kind: passive
    traits:
      - on: turnEnd
        if: [{ count: attacks, atMost: 0 }]
        steps: [{ do: recover, amount: 1 }, { do: remove, what: heat, amount: 1 }]
  leaf-dance:
    name: Leaf Dance
    kind: movement
    cost: 3
    steps:
      - { do: move, hexes: 3 }
      - { do: manual, text: "You may pause on the way to make one attack." }
  verdant-regeneration:
    name: Verdant Regeneration
    kind: passive
    traits:
      - on: turnStart
        steps: [{ do: recover, amount: 1 }, { do: recover, amount: 1, if: [{ equipped: living-seal }] }]
  natures-wrath:
    name: Nature's Wrath
    kind: attack
    cost: 4
    steps:
      - { do: reap, damage: 2 }
  wild-growth:
    name: Wild Growth
    kind: utility
    cost: 2
    steps:
      - { do: sow, amount: 1, within: 2 }
    traits:
      - { on: turnStart, steps: [{ do: gain, what: seeds, amount: 1 }] }
  sylvan-step:
    name: Sylvan Step
    kind: movement
    cost: 1
    limit: turn
    steps:
      - { do: move, hexes: 4, teleport: true }
      - { do: manual, text: "You must arrive in terrain or next to it." }
  eternal-vigil:
    name: Eternal Vigil
    kind: passive
    traits:
      - { on: turnEnd, if: [{ count: enemies, within: 3, atMost: 0 }], steps: [{ do: recover, amount: 1 }] }
  overgrowth:
    name: Overgrowth
    kind: utility
    cost: 3
    steps:
      - { do: sprout, within: 3 }
