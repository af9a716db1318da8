name: Codex of Light
kind: weapon
factions: [church]
craft: { scrap: 4 }
weight: medium
school: light
cards:
  radiant-bolt:
    name: Radiant Bolt
    kind: attack
    cost: 2
    target: enemy
    range: [3, 6]
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: damage, by: 2, if: [{ count: taint, of: target, atLeast: 3 }] }]
  blessing:
    name: Blessing
    kind: utility
    cost: 2
    target: ally
    range: 3
    steps:
      - { do: effect, to: target, until: mission, once: true, traits: [{ modify: damage, by: 2 }] }
      - { do: recover, to: target, amount: 1 }
  consecrated-ground:
    name: Consecrated Ground
    kind: utility
    cost: 3
    steps:
      - { do: zone, hexes: 3, rounds: 3 }
      - { do: manual, text: "An ally there has 1 more Defense, and sheds 1 Heat as its turn ends." }
  smite-evil:
    name: Smite Evil
    kind: attack
    cost: 3
    target: enemy
    range: [2, 5]
    steps:
      - do: attack
        damage: 3
        traits: [{ modify: damage, by: 3, if: [{ count: taint, of: target, atLeast: 3 }] }]
  healing-light:
    name: Healing Light
    kind: utility
    cost: 2
    target: ally
    range: 3
    steps:
      - { do: recover, to: target, amount: 3 }
