name: Longsword
kind: weapon
craft: { scrap: 4 }
weight: medium
cards:
  slash:
    name: Slash
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
  thrust:
    name: Thrust
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, traits: [{ modify: damage, by: 2, if: [{ is: front }] }] }
  parry:
    name: Parry
    kind: reaction
    steps:
      - { do: reduce, amount: 2 }
      - { do: effect, until: endOfNextTurn, once: true, traits: [{ modify: damage, by: 1 }] }
  riposte:
    name: Riposte
    kind: reaction
    cost: 1
    requires: [{ is: melee }]
    steps:
      - { do: damage, to: attacker, amount: 3 }
  pommel-strike:
    name: Pommel Strike
    kind: attack
    cost: 1
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 2
        onHit:
          - { do: effect, to: target, condition: staggered, until: endOfNextTurn }
  guard-stance:
    name: Guard Stance
    kind: defense
    cost: 2
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
