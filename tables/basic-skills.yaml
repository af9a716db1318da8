name: Skills, Tier 1
about: A pilot's first skill, at 200 XP.
icon: rank-1
die: 6
rows:
  - name: Steady Hands
    text: Wastes no effort on the opening blow.
    traits:
      - { on: hit, if: [{ count: attacks, atMost: 1 }], steps: [{ do: remove, what: heat, amount: 1 }] }
      - { on: miss, if: [{ count: attacks, atMost: 1 }], steps: [{ do: remove, what: heat, amount: 1 }] }
  - name: Scrap Scrounger
    text: Sees a spare part in any wreckage.
    traits: [{ modify: salvageDraw, by: 1 }]
  - name: Combat Awareness
    text: Is already turning when the blow comes.
    traits: [{ modify: defense, by: 1 }]
  - name: Efficient Movement
    text: Lets the casket's own weight start it walking.
    traits: [{ modify: movement, by: 1 }]
  - name: Heat Sink Upgrade
    text: Knows how hot is too hot, to the degree.
    traits: [{ modify: strainThreshold, by: 1 }]
  - name: Field Triage
    text: Needs only a quiet moment and some wire.
    traits: [{ on: turnStart, if: [{ is: unhurt }], steps: [{ do: mend, amount: 1 }] }]
