name: Vestige Mutations
kind: secondary
factions: [vestige]
prefix: vestige
cards:
  regenerative-flesh:
    name: Regenerative Flesh
    kind: utility
    copies: 2
    steps:
      - { do: recover, amount: 2 }
  venomous-spit:
    name: Venomous Spit
    kind: attack
    cost: 2
    target: enemy
    range: 4
    steps:
      - do: attack
        damage: 2
        onHit:
          - do: effect
            to: target
            until: endOfNextTurn
            traits: [{ on: turnStart, steps: [{ do: damage, to: self, amount: 2 }] }]
  reactive-scales:
    name: Reactive Scales
    kind: reaction
    boost: [{ what: biomass, amount: 1 }]
    steps:
      - { do: reduce, amount: 2, minimum: 1, if: [{ is: boosted, not: true }] }
      - { do: reduce, amount: 3, minimum: 1, if: [{ is: boosted }] }
  primal-roar:
    name: Primal Roar
    kind: utility
    cost: 1
    target: enemy
    range: 4
    others: { who: kin, within: 4, of: self }
    steps:
      - { do: effect, to: target, until: mission, once: true, traits: [{ modify: targetNumber, by: 1 }] }
      - { do: effect, to: others, until: mission, once: true, traits: [{ modify: damage, by: 1 }] }
  tracking-scent:
    name: Tracking Scent
    kind: utility
    steps:
      - { do: draw, amount: 2 }
      - { do: draw, amount: 1, if: [{ ask: "Is your Prey still marked?" }] }
