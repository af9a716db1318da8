name: Corruption Scars
about: What the Void leaves behind in a pilot.
icon: tentacles-skull
die: 20
rows:
  - name: Crystalline Growth
    text: Soulstone has begun to bud along the spine.
    traits:
      - { modify: maxSp, by: 1 }
      - { on: missionStart, steps: [{ do: gain, what: taint, amount: 1 }] }
  - name: Void Whispers
    text: Is never without advice.
    traits:
      - on: missionStart
        steps:
          - {
              do: manual,
              text: "You may put one question to the GM, for a yes or a no. Take −1 on saves against Taint.",
            }
  - name: Flickering Existence
    text: Is not always entirely there.
    traits:
      - on: missionStart
        steps:
          [{ do: manual, text: "For one round of the GM's choosing, you can neither act nor be targeted." }]
  - name: Tainted Blood
    text: Bleeds like an inkwell.
    traits:
      - { on: missionStart, steps: [{ do: manual, text: "Halve any healing that you are given." }] }
      - { on: settlementPhase, steps: [{ do: manual, text: "Pay the Infirmary double." }] }
  - name: Reality Rejection
    text: Level ground drags at them like mire.
    traits: [{ modify: moveCost, by: 1 }]
  - name: Unnatural Hunger
    text: Has been caught licking the core's housing.
    traits:
      - on: settlementPhase
        steps:
          - { do: gain, what: taint, amount: 1 }
          - { do: manual, text: "Eat a Soulstone Fragment to take that Taint off again." }
  - name: Warped Reflection
    text: People draw their water elsewhere, having seen what looks back from the well.
    traits: [{ modify: settlementMorale, by: -1 }]
  - name: Temporal Echo
    text: Can step back a moment, over their own body.
    power:
      name: Temporal Echo
      kind: utility
      limit: mission
      steps:
        - { do: manual, text: "Make a roll that you have just failed again." }
        - { do: damage, to: self, amount: 2 }
  - name: Marked by the Void
    text: Things in the dark turn their heads as they pass.
    traits:
      - on: missionStart
        steps: [{ do: manual, text: "Abominations go for you half as often again as for anyone else." }]
  - name: Soulbound
    text: There is no longer a seam between pilot and machine.
    traits: [{ modify: maxSp, by: 1 }, { on: destroyed, steps: [{ do: killPilot }] }]
  - name: Void-Touched Vision
    text: Sees the cracks in the world.
    traits:
      - on: missionStart
        steps:
          [
            {
              do: manual,
              text: "You can see hidden rifts and corruption, and have Advantage to notice an ambush.",
            },
          ]
  - name: Dimensional Slip
    text: Sometimes arrives without having travelled.
    power:
      name: Dimensional Slip
      kind: movement
      limit: mission
      steps: [{ do: move, hexes: 3, teleport: true }, { do: gain, what: taint, amount: 1 }]
  - name: Taint Resistance
    text: It seeps in slowly, and there is less room for it.
    traits:
      - on: missionStart
        steps: [{ do: manual, text: "Take 1 off each gain of Taint, but overload at 9." }]
  - name: Eldritch Insight
    text: Hears an enemy decide.
    power:
      name: Eldritch Insight
      kind: utility
      limit: mission
      steps: [{ do: manual, text: "An enemy that acts alone picks its behaviour again." }]
  - name: Living Soulstone
    text: Their own heart is fuel enough.
    traits:
      - { grant: ownCore }
      - { on: settlementPhase, steps: [{ do: gain, what: taint, amount: 1 }] }
  - name: Aberrant Physiology
    text: Agree on one Aberrant ability with the GM.
    traits:
      [{ on: settlementPhase, steps: [{ do: manual, text: "Strangers meet you with fear or with stones." }] }]
  - name: Voidwalker
    text: Finds the worst country in the world rather restful.
    traits:
      - on: missionStart
        steps: [{ do: manual, text: "In the Siberian Wastes, exposure to the Void costs you nothing." }]
  - name: Uncorrupted Soul
    text: Has a clean place inside that the Void cannot find.
    traits:
      - on: missionStart
        if: [{ count: taint, atLeast: 5 }]
        steps: [{ do: manual, text: "Taint overloads you at 12, and not at 10." }]
  - name: Beyond the Veil
    text: Has seen the far side, and left the door ajar.
    rare: true
    traits:
      - on: destroyed
        steps: [{ do: manual, text: "If this kills you, you may rise once, undead, for the GM to play." }]
  - name: Your Choice
    text: Take any row of this table but Beyond the Veil.
    free: true
