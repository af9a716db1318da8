name: Greatsword
kind: weapon
twoHanded: true
craft: { scrap: 6 }
weight: heavy
cards:
  cleave:
    name: Cleave
    kind: attack
    cost: 3
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 2 }
  overhead-smash:
    name: Overhead Smash
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5 }
  spinning-slash:
    name: Spinning Slash
    kind: attack
    cost: 4
    target: enemy
    range: 1
    others: { who: units, within: 1, of: self }
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 4 }
  execute:
    name: Execute
    kind: attack
    cost: 5
    target: enemy
    range: 1
    requires: [{ count: hp, of: target, atMost: 10 }]
    steps:
      - { do: attack, damage: 6 }
  guard-break:
    name: Guard Break
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, traits: [{ modify: ignoreDefense, by: 1 }] }
  pommel-bash:
    name: Pommel Bash
    kind: attack
    cost: 1
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 1, onHit: [{ do: push, hexes: 1 }] }
  impale:
    name: Impale
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        onHit: [{ do: effect, to: target, condition: rooted, until: endOfNextTurn }]
  defensive-sweep:
    name: Defensive Sweep
    kind: defense
    cost: 2
    steps:
      - do: effect
        until: nextTurn
        traits:
          - { modify: defense, by: 1 }
          - { on: attacked, if: [{ is: melee }], steps: [{ do: damage, to: attacker, amount: 2 }] }
