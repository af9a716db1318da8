name: Nomads Composite Bow
kind: secondary
factions: [nomads]
craft: { credits: 45 }
weight: medium
cards:
  aimed-shot:
    name: Aimed Shot
    ids: [nomads-aimed-shot]
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 3
    steps:
      - { do: attack, damage: 4 }
  pinning-arrow:
    name: Pinning Arrow
    ids: [nomads-pinning-arrow]
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 3
    steps:
      - do: attack
        damage: 4
        onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn }]
  sniper-shot:
    name: Sniper Shot
    ids: [nomads-sniper-shot]
    kind: attack
    cost: 4
    target: enemy
    range: 5
    steps:
      - { do: attack, damage: 4 }
  volley:
    name: Volley
    ids: [nomads-volley]
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 3
    others: { who: enemies, within: 3, of: self, max: 1 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
