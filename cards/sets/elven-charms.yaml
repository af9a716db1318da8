name: Elven Charms
kind: secondary
factions: [elves]
cards:
  barkskin:
    name: Barkskin
    kind: reaction
    copies: 2
    steps:
      - { do: reduce, amount: 2 }
  root-grasp:
    name: Root Grasp
    kind: utility
    cost: 2
    target: enemy
    range: 4
    steps:
      - { do: effect, to: target, condition: rooted, until: endOfNextTurn }
  regenerate:
    name: Regenerate
    kind: utility
    cost: 2
    steps:
      - { do: recover, amount: 3 }
  thorn-barrier:
    name: Thorn Barrier
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: mission
        once: true
        traits: [{ on: attacked, steps: [{ do: damage, to: attacker, amount: 2 }] }]
  camouflage:
    name: Camouflage
    kind: defense
    cost: 1
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2, if: [{ is: melee, not: true }] }] }
