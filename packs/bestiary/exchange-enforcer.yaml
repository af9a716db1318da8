name: Exchange Enforcer
type: support
img: systems/penance/assets/tokens/banknote-exchange.svg
system:
  hp: { value: 20, max: 20 }
  move: 4
  defense: 2
  notes: "Somebody has bought your debt. It marks an account, and then collects double."
  behaviour:
    rank: elite
    dice: true
    traits: [{ on: hit, if: [{ count: amount, atLeast: 5 }], steps: [{ do: recover, amount: 1 }] }]
    reminders: [Each turn in a row against one target adds 1 damage.]
    cards:
      - name: Soul Drain
        copies: 5
        move: approach
        steps:
          - do: attack
            damage: 6
            onHit:
              - { do: effect, to: target, traits: [{ modify: maxSp, by: -1 }], until: endOfNextTurn }
              - { do: effect, to: target, condition: marked, until: endOfNextTurn, turns: 2 }
      - name: Contract Breach
        priority: high
        copies: 4
        move: approach
        when: [{ has: marked, of: target }]
        steps: [{ do: attack, damage: 12 }]
