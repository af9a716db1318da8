name: Trauma Scars
about: What a pilot cannot stop remembering.
icon: screaming
die: 20
rows:
  - name: Survivor's Guilt
    text: Brings a silence into every room.
    traits: [{ modify: settlementMorale, by: -1 }]
  - name: Cowardice
    text: Always knows where the way out is.
    traits:
      - on: missionStart
        steps:
          - {
              do: manual,
              text: "When an ally falls below 5 HP, pass a Willpower save or give your next turn to retreating.",
            }
  - name: Berserk Rage
    text: Pain wipes out the difference between friend and foe.
    traits:
      - on: damaged
        limit: turn
        steps: [{ do: manual, text: "Roll a d6. On 1–2, your next turn's attack is on whoever is nearest." }]
  - name: Paranoia
    text: Wonders what the helping hand is holding.
    traits:
      [{ on: missionStart, steps: [{ do: manual, text: "Refuse all healing and every boon from allies." }] }]
  - name: Death Wish
    text: Is looking for a good enough ending.
    traits: [{ modify: defense, by: -2 }, { modify: targetNumber, by: -2 }]
  - name: Frozen in Fear
    text: Each battle begins as that one did.
    traits:
      - on: missionStart
        steps:
          [{ do: effect, until: endOfNextTurn, traits: [{ grant: cannotMove }, { grant: cannotAttack }] }]
  - name: Hallucinations
    text: Has reported enemies that nobody else could find.
    traits:
      [
        {
          on: missionStart,
          steps: [{ do: manual, text: "One thing that the GM tells you on this mission may be untrue." }],
        },
      ]
  - name: Trembling Hands
    text: The threads pass on every shiver.
    traits: [{ grant: fumbles }]
  - name: Sleepless
    text: Would sooner walk the wall than dream.
    traits:
      [{ on: settlementPhase, steps: [{ do: manual, text: "None of your injuries can be healed here." }] }]
  - name: Emotionally Numb
    text: Put their feelings somewhere safe, and forgot where.
    traits:
      - on: missionStart
        steps:
          [
            {
              do: manual,
              text: "Ignore fear and losses of Morale. Take no part in an ability shared with an ally.",
            },
          ]
  - name: Hardened Veteran
    text: Has a worse day to compare this one with.
    traits: [{ on: missionStart, steps: [{ do: manual, text: "Add 1 to saves against fear or despair." }] }]
  - name: Protector Instinct
    text: Stands a little in front of whoever is nearest.
    traits: [{ modify: defense, by: 1, if: [{ count: allies, within: 1, atLeast: 1 }] }]
  - name: Cold Calculation
    text: Treats a battle as a sum.
    power:
      name: Cold Calculation
      kind: utility
      limit: mission
      steps: [{ do: manual, text: "Give a cold reason, and roll one attack again." }]
  - name: Unshakeable
    text: Has no screams left to answer with.
    traits:
      [
        {
          on: missionStart,
          steps: [{ do: manual, text: "Ignore the terrors that an enemy's behaviours inflict." }],
        },
      ]
  - name: Martyr Complex
    text: Will not be the one left over again.
    power:
      name: Martyr Complex
      kind: utility
      limit: mission
      steps: [{ do: manual, text: "Take the hit that would have finished an ally." }]
  - name: Vengeful
    text: Forgets no face.
    traits:
      - on: allyDestroyed
        steps: [{ do: manual, text: "Add 2 damage to your attacks on whoever did this." }]
  - name: Inspiring Presence
    text: If they can still stand, anyone can.
    traits:
      [
        {
          on: missionStart,
          steps: [{ do: manual, text: "Allies within 2 hexes of you count 1 more Morale." }],
        },
      ]
  - name: Tactical Genius
    text: Has gone over that day so often that they see every field from above.
    power:
      name: Tactical Genius
      kind: utility
      limit: mission
      steps: [{ do: manual, text: "An ally takes an action of 1 SP at once, for nothing." }]
  - name: Indomitable Will
    text: Has been to the bottom, and found a floor there.
    rare: true
    traits: [{ grant: traumaProof }]
  - name: Your Choice
    text: Take any row of this table but Indomitable Will.
    free: true
