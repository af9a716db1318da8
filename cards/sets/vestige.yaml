name: Vestige Bloodlines
kind: core
factions: [vestige]
cards:
  vestige-heritage:
    name: Vestige Heritage
    kind: passive
    traits:
      - on: enemyDestroyed
        if: [{ count: range, atMost: 6 }, { is: casket }]
        steps:
          - { do: gain, what: biomass, amount: 2 }
          - do: manual
            text: "Take 1 more if it was your bloodline's prey: beasts for Fenmar, heavy units for Urtok, swarms for Vexis, scouts for Corvath, the wounded for Serrak."
      - on: allyDestroyed
        if: [{ count: range, atMost: 6 }, { is: casket }]
        steps: [{ do: gain, what: biomass, amount: 2 }]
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
  pack-instinct:
    name: Pack Instinct
    kind: passive
    traits:
      - { modify: damage, by: { count: kin, of: target, within: 1, max: 2 } }
      - on: missionStart
        steps: [{ do: manual, text: "For a Fenmar whose packmates there are all Fenmar, the bonus is 3." }]
  bloodline-shift:
    name: Bloodline Shift
    kind: utility
    price: [{ what: biomass, amount: 3 }]
    steps:
      - do: manual
        text: "For this round, by your bloodline. Fenmar: 2 hexes more, and twice the Pack Instinct bonus. Urtok: 3 more Defense, and each hit on you recovers a card. Vexis: 2 more Defense, and one attack does nothing. Corvath: 3 hexes more, gliding over terrain. Serrak: 1 hex more, and whoever you hit takes 2 on its next turn. Shifts add up."
  alphas-command:
    name: Alpha's Command
    kind: utility
    cost: 2
    others: { who: kin, within: 4, of: self }
    steps:
      - do: effect
        to: others
        until: endOfNextTurn
        traits: [{ modify: damage, by: 1 }, { on: turnStart, steps: [{ do: move, hexes: 1 }] }]
      - { do: manual, text: "A Fenmar ally gets a second hex." }
  feral-rage:
    name: Feral Rage
    kind: utility
    steps:
      - { do: effect, until: thisTurn, traits: [{ modify: damage, by: 3 }] }
      - { do: gain, what: heat, amount: 2 }
      - { do: manual, text: "Meanwhile, play no card of the defense or movement kind." }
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
  howl-of-remembrance:
    name: Howl of Remembrance
    kind: utility
    cost: 1
    others: { who: kin, within: 5, of: self }
    steps:
      - { do: push, to: others, hexes: 2, pull: true }
      - { do: draw, amount: { count: kin, within: 5 } }
