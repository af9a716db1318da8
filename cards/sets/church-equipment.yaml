name: Church Devotions
kind: accessory
factions: [church]
prefix: church
cards:
  divine-guidance:
    name: Divine Guidance
    kind: utility
    copies: 3
    cost: 2
    steps:
      - { do: effect, until: thisTurn, traits: [{ modify: targetNumber, by: -1 }] }
      - { do: effect, until: thisTurn, once: true, traits: [{ grant: cannotMiss }] }
  martyrdoms-certainty:
    name: Martyrdom's Certainty
    kind: utility
    copies: 2
    steps:
      - { do: lose, amount: 1 }
      - do: effect
        until: mission
        once: true
        traits: [{ grant: cannotMiss }, { modify: damage, by: -2 }]
  zealots-focus:
    name: Zealot's Focus
    kind: utility
    copies: 2
    steps:
      - { do: effect, until: thisTurn, once: true, traits: [{ modify: rerolls, by: 1 }] }
  point-blank-execution:
    name: Point-Blank Execution
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 6
        traits: [{ grant: cannotMiss }, { modify: damage, by: 2, if: [{ is: rear }] }]
  confession-under-duress:
    name: Confession Under Duress
    kind: utility
    copies: 2
    cost: 2
    target: enemy
    range: 2
    steps:
      - { do: effect, to: target, until: mission, once: true, traits: [{ modify: targetNumber, by: 2 }] }
      - { do: draw, amount: 1 }
