name: Dwarven Tower Shield
kind: secondary
factions: [dwarves]
cards:
  tower-block:
    name: Tower Block
    kind: reaction
    copies: 2
    steps:
      - { do: reduce, amount: 3 }
  shield-wall:
    name: Shield Wall
    kind: defense
    cost: 1
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 3 }] }
  fortify:
    name: Fortify
    kind: defense
    cost: 2
    steps:
      - { do: effect, until: nextTurn, turns: 2, traits: [{ modify: defense, by: 2 }, { grant: cannotMove }] }
  shield-slam:
    name: Shield Slam
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, onHit: [{ do: push, hexes: 2 }] }
  bulwark:
    name: Bulwark
    kind: reaction
    target: selfOrAlly
    range: 1
    steps:
      - { do: reduce, amount: 2 }
