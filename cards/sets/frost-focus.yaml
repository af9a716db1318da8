name: Frost Focus
kind: weapon
factions: [elves, dwarves, wyrd]
craft: { scrap: 2 }
weight: light
school: ice
cards:
  ice-shard:
    name: Ice Shard
    kind: attack
    cost: 1
    target: enemy
    range: [2, 4]
    steps:
      - { do: attack, damage: 2 }
  frost-shield:
    name: Frost Shield
    kind: reaction
    steps:
      - { do: reduce, amount: 1 }
      - { do: effect, to: attacker, condition: slowed, until: endOfNextTurn }
  chill-touch:
    name: Chill Touch
    kind: attack
    cost: 1
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 2
        onHit: [{ do: effect, to: target, condition: staggered, until: endOfNextTurn }]
