name: Complex Traits
about: A second trait, for a pilot whose gift has a heavy price.
icon: double-face-mask
die: 20
rows:
  - name: Last Stand
    text: Has picked the place where they will fall.
    traits:
      - { modify: maxSp, by: 2, if: [{ count: hp, atMost: 5 }] }
      - { modify: targetNumber, by: -2, if: [{ count: hp, atMost: 5 }] }
      - on: damaged
        if: [{ count: hp, atMost: 5 }]
        limit: mission
        steps: [{ do: manual, text: "You may not withdraw from this fight." }]
  - name: Martyr Complex
    text: Something will not let them go yet.
    traits:
      - on: lethal
        limit: mission
        steps: [{ do: recover, amount: 1, regardless: true }, { do: gain, what: taint, amount: 5 }]
  - name: Soul Harvest
    text: Takes something back from each of the fallen.
    traits:
      - { on: kill, steps: [{ do: recover, amount: 1 }] }
      - { on: kill, if: [{ count: kills, atMost: 5 }], steps: [{ do: gain, what: taint, amount: 1 }] }
  - name: Berserk Rage
    text: Each blow taken leaves less of the person and more of the fight.
    traits:
      - { modify: damage, by: { count: rage } }
      - on: damaged
        if: [{ count: rage, atMost: 4 }]
        steps: [{ do: gain, what: rage, amount: 1 }, { do: dishearten, amount: 1 }]
  - name: Puppet Master
    text: Can feel the threads of other caskets, and pull on one.
    power:
      name: Puppet Master
      kind: utility
      limit: mission
      steps:
        - { do: manual, text: "An enemy rolls its attack dice again." }
        - { do: damage, to: self, amount: 3 }
  - name: Death Wish
    text: Has no use for a guard.
    traits: [{ grant: doubleDamage }, { grant: cannotDefend }, { grant: cannotReact }]
  - name: Engine Touched
    text: The Engine takes an interest, and is not always kind.
    traits:
      - { on: missionStart, limit: career, steps: [{ do: gain, what: taint, amount: 3 }] }
      - on: missionStart
        steps: [{ do: manual, text: "Roll a d6 for the GM, who gives you a bane on 1–3 and a boon on 4–6." }]
  - name: Adrenaline Surge
    text: Borrows strength now, and pays when it is quiet.
    power:
      name: Adrenaline Surge
      kind: utility
      limit: mission
      steps:
        - { do: refresh }
        - do: effect
          until: mission
          once: true
          traits: [{ on: fightEnd, steps: [{ do: damage, to: self, amount: 5 }] }]
  - name: Prophetic Dreams
    text: Has fought every battle once already, the night before.
    traits:
      - on: missionStart
        steps:
          - { do: manual, text: "Ask the GM for one hint of the danger ahead." }
          - { do: lose, amount: 2 }
  - name: Ghosts of the Fallen
    text: The dead of the crew ride along, for better and for worse.
    traits:
      - on: missionStart
        steps:
          - {
              do: manual,
              text: "Count the settlement's dead pilots. Each is +1 on your Willpower saves and −1 Morale.",
            }
  - name: Iron Lung
    text: Does not notice the heat until something bursts.
    traits:
      - { grant: noStrain }
      - on: heatGained
        if: [{ count: heat, atLeast: 10 }]
        steps: [{ do: damage, to: self, amount: 5 }, { do: remove, what: heat, amount: all }]
  - name: Overclocked
    text: Took the governor off, and lost it.
    traits: [{ modify: maxSp, by: 2 }, { grant: alwaysStrained }]
  - name: Soul Drinker
    text: Breathes in when something dies close by.
    traits:
      - on: enemyDestroyed
        if: [{ count: range, atMost: 3 }]
        steps: [{ do: recover, amount: 2 }, { do: gain, what: taint, amount: 1 }]
  - name: Shattered Mind
    text: There is nothing left in there for the Void to hold on to.
    wound: dissociation
    traits:
      - on: missionStart
        steps:
          - { do: manual, text: "Ignore Taint and Corruption. Your Grit and your Morale never rise." }
  - name: Blood Pact
    text: Opens a vein, and the whole crew feels stronger.
    power:
      name: Blood Pact
      kind: utility
      limit: mission
      others: { who: allies, within: 12, of: self }
      steps:
        - { do: lose, amount: 5 }
        - { do: effect, to: others, until: endOfNextTurn, traits: [{ modify: damage, by: 3 }] }
  - name: Necromantic Bond
    text: Whenever your deck is reshuffled, a corrupted minion of 5 HP rises and attacks your enemies. It bursts when destroyed, for 3 damage to everyone near it.
    traits:
      - on: missionStart
        steps: [{ do: manual, text: "Raise a minion at each reshuffle on this mission." }]
  - name: Reality Anchor
    text: Is more firmly here than other people.
    traits:
      - on: missionStart
        steps:
          - {
              do: manual,
              text: "Nothing can push, pull or teleport you, and you may make no move that costs no SP.",
            }
  - name: Void Walker
    text: Knows a short cut, and comes out of it stained.
    power:
      name: Void Walker
      kind: movement
      limit: mission
      steps: [{ do: move, hexes: 8, teleport: true }, { do: gain, what: taint, amount: 3 }]
  - name: Casket Fusion
    text: The threads have taken root.
    traits:
      - { modify: maxSp, by: 1 }
      - { on: missionEnd, steps: [{ do: manual, text: "Take 1d6 damage as you disconnect." }] }
  - name: The Sacrifice
    text: The surgeons offered +1 SP for both legs. Settle now, and for good, whether the pilot agreed.
    traits:
      - on: missionStart
        limit: career
        steps: [{ do: manual, text: "If you gave up your legs, the GM raises your casket's SP by 1." }]
