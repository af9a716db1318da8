name: Church Tactics
kind: tactics
factions: [church]
prefix: tactics
cards:
  divine-guidance:
    name: Divine Guidance
    kind: utility
    cost: 1
    steps:
      - do: effect
        until: thisTurn
        once: true
        traits:
          - { modify: targetNumber, by: -2 }
          - { on: hit, steps: [{ do: effect, to: target, condition: blessed, until: endOfNextTurn }] }
  martyrdoms-certainty:
    name: Martyrdom's Certainty
    kind: utility
    steps:
      - { do: lose, amount: 1 }
      - do: effect
        until: mission
        once: true
        traits: [{ grant: cannotMiss }, { modify: damage, by: -2 }]
  zealots-focus:
    name: Zealot's Focus
    kind: utility
    steps:
      - { do: effect, until: thisTurn, once: true, traits: [{ modify: rerolls, by: 1 }] }
