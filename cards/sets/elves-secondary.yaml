name: Elven Sigils
kind: secondary
factions: [elves]
prefix: elves
cards:
  toxin-mastery:
    name: Toxin Mastery
    kind: passive
    copies: 2
    traits:
      - { grant: doubleBleed }
  leaf-cloak:
    name: Leaf Cloak
    kind: reaction
    copies: 2
    cost: 1
    steps:
      - { do: move, hexes: 2 }
  photosynthesis-pendant:
    name: Photosynthesis Pendant
    kind: passive
    copies: 2
    traits:
      - { on: turnStart, steps: [{ do: recover, amount: 1 }] }
  hunters-focus:
    name: Hunter's Focus
    kind: utility
    copies: 2
    cost: 1
    steps:
      - do: effect
        until: thisTurn
        once: true
        traits: [{ modify: damage, by: 2, if: [{ count: bleed, of: target, atLeast: 1 }] }]
  natures-stride:
    name: Nature's Stride
    ids: [nature-stride]
    kind: movement
    copies: 2
    cost: 1
    steps:
      - { do: move, hexes: 4, ignoreTerrain: true }
