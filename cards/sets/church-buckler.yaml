name: Church Buckler
kind: secondary
factions: [church]
cards:
  buckler-block:
    name: Buckler Block
    kind: reaction
    copies: 2
    steps:
      - { do: reduce, amount: 1 }
      - { do: draw, amount: 1 }
  shield-bash:
    name: Shield Bash
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 2, onHit: [{ do: push, hexes: 1 }] }
  defensive-stance:
    name: Defensive Stance
    kind: defense
    cost: 1
    steps:
      - { do: effect, until: nextTurn, traits: [{ modify: defense, by: 2 }] }
  deflect:
    name: Deflect
    kind: reaction
    steps:
      - { do: reduce, amount: 3 }
      - { do: damage, to: attacker, amount: 3 }
  interpose:
    name: Interpose
    kind: reaction
    target: ally
    range: 1
    steps:
      - { do: redirect }
