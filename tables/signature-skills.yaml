name: Skills, Tier 3
about: The signature of a pilot's faction, at 1,000 XP.
icon: rank-3
rows:
  - name: Martyrdom
    faction: church
    text: Pays for a miracle in advance.
    power:
      name: Martyrdom
      kind: utility
      limit: mission
      steps:
        - { do: lose, amount: 5 }
        - { do: effect, until: thisTurn, traits: [{ modify: damage, by: 5 }, { grant: armourPiercing }] }
  - name: Fortress Stance
    faction: dwarves
    text: Becomes a feature of the landscape.
    power:
      name: Fortress Stance
      kind: defense
      limit: mission
      steps:
        [{ do: effect, until: endOfNextTurn, traits: [{ modify: defense, by: 3 }, { grant: cannotMove }] }]
  - name: Undying Will
    faction: ossuarium
    text: Has had practice at getting up.
    traits: [{ on: lethal, limit: mission, steps: [{ do: recover, amount: 10, regardless: true }] }]
  - name: Thornvine Mastery
    faction: elves
    text: Their cuts do not close.
    traits: [{ grant: doubleBleed }]
  - name: Reality Fracture
    faction: wyrd
    text: Folds the field, and steps across the crease.
    power:
      name: Reality Fracture
      kind: movement
      limit: mission
      price: [{ what: bargain, amount: 3 }]
      steps: [{ do: move, hexes: 5, teleport: true }, { do: gain, what: sp, amount: 2 }]
  - name: Scavenger's Luck
    faction: nomads
    text: Is first to every wreck.
    traits:
      - on: enemyDestroyed
        if: [{ is: casket }]
        steps: [{ do: manual, text: "Roll a d6. On 5–6, the GM gives you a random piece of equipment." }]
  - name: Bribe Master
    faction: exchange
    text: Knows what the other side is paid.
    power:
      name: Bribe Master
      kind: utility
      limit: mission
      price: [{ what: credit, amount: 3 }]
      steps: [{ do: manual, text: "An enemy of your choice sits out its next turn." }]
  - name: Adaptive Evolution
    faction: vestige
    text: Grows back what was torn off.
    power:
      name: Adaptive Evolution
      kind: utility
      limit: mission
      price: [{ what: biomass, amount: 4 }]
      requires: [{ count: componentDamage, atLeast: 1 }]
      steps: [{ do: mend, amount: 4 }]
  - name: Hive Mind Link
    faction: emergent
    text: Thinks in several bodies.
    traits:
      - on: missionStart
        steps: [{ do: manual, text: "Allied support units within 3 hexes add 1 to their behaviour rolls." }]
  - name: Volcanic Fury
    faction: crucible
    text: Lets the furnace out through the blade.
    power:
      name: Volcanic Fury
      kind: utility
      limit: mission
      steps:
        - { do: gain, what: heat, amount: 4 }
        - { do: effect, until: thisTurn, traits: [{ modify: damage, by: { count: heat } }] }
