name: Necromancer's Grimoire
kind: weapon
factions: [ossuarium]
craft: { scrap: 4 }
weight: medium
school: death
cards:
  soul-drain:
    name: Soul Drain
    kind: attack
    cost: 2
    target: enemy
    range: [3, 6]
    steps:
      - { do: attack, damage: 3 }
      - { do: recover, amount: 2 }
  raise-dead:
    name: Raise Dead
    kind: utility
    cost: 3
    steps:
      - do: effect
        until: mission
        once: true
        traits:
          - on: enemyDestroyed
            steps:
              - { do: summon, unit: skeleton, nearTarget: true }
  deaths-touch:
    name: Death's Touch
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
      - { do: gain, what: taint, amount: 1 }
  bone-prison:
    name: Bone Prison
    kind: attack
    cost: 3
    target: enemy
    range: [2, 5]
    steps:
      - do: attack
        damage: 2
        onHit:
          - { do: effect, to: target, condition: rooted, until: endOfNextTurn }
          - { do: discard, to: target, amount: 1 }
  wither:
    name: Wither
    kind: attack
    cost: 3
    target: enemy
    range: [3, 6]
    steps:
      - do: attack
        damage: 3
        onHit:
          - do: effect
            to: target
            until: endOfNextTurn
            turns: 3
            traits: [{ on: turnStart, steps: [{ do: damage, to: self, amount: 1 }] }]
