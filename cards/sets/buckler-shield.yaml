name: Buckler Shield
kind: shield
craft: { scrap: 2 }
weight: light
cards:
  quick-deflect:
    name: Quick Deflect
    kind: reaction
    steps:
      - { do: reduce, amount: 1 }
  shield-bash:
    name: Shield Bash
    kind: attack
    cost: 1
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 2, onHit: [{ do: push, hexes: 1 }] }
