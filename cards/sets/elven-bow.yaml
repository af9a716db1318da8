name: Elven Bow
kind: weapon
factions: [elves]
cards:
  aimed-shot:
    name: Aimed Shot
    kind: attack
    copies: 4
    cost: 2
    target: enemy
    range: 6
    steps:
      - { do: attack, damage: 3 }
  piercing-arrow:
    name: Piercing Arrow
    kind: attack
    copies: 3
    cost: 3
    target: enemy
    range: 8
    steps:
      - { do: attack, damage: 4, traits: [{ modify: ignoreDefense, by: 1 }] }
  rapid-fire:
    name: Rapid Fire
    kind: attack
    copies: 2
    cost: 4
    target: enemy
    range: 4
    steps:
      - { do: attack, damage: 2, times: 3 }
  sniper-shot:
    name: Sniper Shot
    kind: attack
    cost: 4
    target: enemy
    range: 10
    steps:
      - { do: attack, damage: 6, traits: [{ modify: targetNumber, by: 1 }] }
  entangling-arrow:
    name: Entangling Arrow
    kind: attack
    cost: 3
    target: enemy
    range: 6
    steps:
      - do: attack
        damage: 2
        onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn }]
  volley:
    name: Volley
    kind: attack
    cost: 5
    target: enemy
    range: 6
    others: { who: enemies, within: 6, of: self, max: 2 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
