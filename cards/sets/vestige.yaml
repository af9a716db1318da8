name: Vestige Bloodlines
kind: core
factions: [vestige]
cards:
  predators-mark:
    name: Predator's Mark
    kind: utility
    cost: 1
    target: enemy
    range: 6
    steps:
      - do: effect
        to: target
        condition: marked
        until: mission
        traits: [{ on: destroyed, steps: [{ do: recover, to: source, amount: 3 }] }]
      - { do: effect, until: mission, againstTarget: true, traits: [{ modify: damage, by: 2 }] }
      - { do: manual, text: "Smoke and concealment do not hide it from you." }
  feral-rage:
    name: Feral Rage
    kind: utility
    steps:
      - { do: effect, until: thisTurn, traits: [{ modify: damage, by: 3 }] }
      - { do: gain, what: heat, amount: 2 }
      - { do: manual, text: "For the rest of this turn, play no card of the defense or movement kind." }
  adaptive-evolution:
    name: Adaptive Evolution
    kind: reaction
    price: [{ what: biomass, amount: 2 }]
    steps:
      - { do: effect, until: mission, traits: [{ modify: damage, by: 1 }] }
  scent-of-blood:
    name: Scent of Blood
    kind: passive
    traits:
      - { modify: damage, by: 2, if: [{ count: hp, of: target, atMost: 15 }] }
  devouring-maw:
    name: Devouring Maw
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - do: attack
        damage: 5
        onKill: [{ do: gain, what: biomass, amount: 3 }, { do: recover, amount: 2 }]
