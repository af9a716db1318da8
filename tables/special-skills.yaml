name: Skills, Tier 2
about: A pilot's second skill, at 500 XP.
icon: rank-2
die: 20
rows:
  - name: Headhunter
    text: Aims for the visor.
    traits: [{ modify: damage, by: 2, if: [{ is: atHead }] }]
  - name: Leg Breaker
    text: Starts at the bottom.
    traits:
      - on: hit
        limit: mission
        steps:
          - {
              do: manual,
              text: "Each of your hits on the legs costs its target 1 Movement until the end of its next turn.",
            }
  - name: Death Defiance
    text: Does not accept the first answer.
    traits: [{ on: lethal, limit: mission, steps: [{ do: recover, amount: 1, regardless: true }] }]
  - name: Component Reinforcement
    text: Bolts on a spare plate before setting out.
    traits: [{ modify: componentGuard, by: 4, limit: mission }]
  - name: SP Efficiency
    text: Has pared every motion down.
    traits: [{ modify: maxSp, by: 1 }]
  - name: Battlemaster
    text: Always has another idea.
    traits: [{ modify: draw, by: 1 }]
  - name: Opportunist
    text: Is through the gap before the pieces land.
    traits: [{ on: brokeComponent, steps: [{ do: gain, what: sp, amount: 1 }] }]
  - name: Terrain Expert
    text: Reads the ground like a page.
    traits: [{ grant: surefooted }]
  - name: Ace Pilot
    text: Strikes in passing.
    power:
      name: Ace Pilot
      kind: utility
      limit: turn
      requires: [{ count: moved, atLeast: 1 }]
      steps:
        [{ do: gain, what: sp, amount: 1 }, { do: manual, text: "Spend it on an attack that costs 1 SP." }]
  - name: Component Savant
    text: Shows an enemy nothing worth aiming at.
    traits: [{ modify: componentGuard, by: 4, limit: mission }, { grant: noCalledShots }]
  - name: Soulstone Overcharge
    text: Knows how to make the core scream.
    power:
      name: Soulstone Overcharge
      kind: utility
      limit: mission
      steps: [{ do: gain, what: sp, amount: 3 }, { do: gain, what: heat, amount: 3 }]
  - name: Final Stand
    text: Needs less of a casket than most.
    traits:
      - on: componentDamaged
        limit: mission
        steps: [{ do: manual, text: "Once a single component is left to you, add 3 damage and 2 Movement." }]
  - name: Cornered Beast
    text: Is best left a way out.
    traits: [{ modify: damage, by: 2, if: [{ count: hp, atMost: 10 }] }]
  - name: Guardian Angel
    text: Is somehow always near enough.
    traits:
      - on: allyLethal
        if: [{ is: casket }, { count: range, atMost: 3 }]
        limit: mission
        steps: [{ do: recover, to: target, amount: 1, regardless: true }]
  - name: Master Technician
    text: Can rebuild a joint from inside the capsule.
    power:
      name: Master Technician
      kind: utility
      limit: mission
      requires: [{ count: componentDamage, atLeast: 1 }]
      steps: [{ do: mend, amount: 3 }]
  - name: Killing Blow
    text: A fallen casket clears the mind wonderfully.
    traits: [{ on: kill, if: [{ is: casket }], steps: [{ do: draw, amount: 3 }] }]
  - roll: [17, 20]
    name: Your Choice
    text: Take any row of this table.
    free: true
