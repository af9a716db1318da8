name: Combat Scars
about: The habits that killing teaches.
icon: crossed-swords
die: 20
rows:
  - name: Bloodlust
    text: Has begun to enjoy it.
    traits: [{ on: kill, steps: [{ do: gain, what: heat, amount: 1 }] }]
  - name: Reckless Abandon
    text: Will cross any open ground to get behind someone.
    traits: [{ modify: targetNumber, by: -1, if: [{ is: rear }] }, { modify: defense, by: -1 }]
  - name: Overcommitted
    text: Cannot strike from a standstill.
    traits:
      - {
          on: turnStart,
          limit: mission,
          steps: [{ do: manual, text: "Step at least 1 hex forward before each attack." }],
        }
  - name: Predictable
    text: Enemy instructors teach their style by name.
    traits: [{ modify: evasion, by: -1 }]
  - name: Overkill
    text: Does not know when a thing is dead.
    traits: [{ on: kill, steps: [{ do: gain, what: heat, amount: { count: excess } }] }]
  - name: Glory Hound
    text: Small game is beneath them.
    traits:
      - on: turnStart
        limit: mission
        steps:
          [
            {
              do: manual,
              text: "Attack only the strongest enemy in sight, and no minion while its betters stand.",
            },
          ]
  - name: Defensive Fighter
    text: Keeps one hand back, always.
    traits: [{ modify: targetNumber, by: 1 }, { modify: defense, by: 1 }]
  - name: One-Track Mind
    text: Has found the one way to fight, melee or ranged, and scorns the other.
    variants:
      - name: One-Track Mind (Melee)
        traits:
          - { modify: targetNumber, by: -1, if: [{ is: melee }] }
          - { modify: targetNumber, by: 1, if: [{ is: melee, not: true }] }
      - name: One-Track Mind (Ranged)
        traits:
          - { modify: targetNumber, by: -1, if: [{ is: melee, not: true }] }
          - { modify: targetNumber, by: 1, if: [{ is: melee }] }
  - name: Brutal Efficiency
    text: The end of one blow is the start of the next.
    traits:
      - on: kill
        steps: [{ do: effect, until: thisTurn, once: true, traits: [{ modify: attackCost, by: -1 }] }]
  - name: Combat Savant
    text: It has all become rather simple.
    traits: [{ modify: targetNumber, by: -1 }]
  - name: Quick Draw
    text: Is moving before the horn has sounded.
    traits: [{ modify: initiative, by: 1 }]
  - name: Relentless
    text: Does not stop to watch them fall.
    traits: [{ on: kill, steps: [{ do: move, hexes: 1 }] }]
  - name: Weak Point Hunter
    text: Has taken enough caskets apart to know the seams.
    traits: [{ modify: criticalDamage, by: 1 }]
  - name: Duelist
    text: Wants one opponent, and room.
    traits:
      - modify: targetNumber
        by: -2
        if:
          - { count: allies, within: 2, atMost: 0 }
          - { count: enemies, within: 2, atMost: 1 }
          - { count: allies, of: target, within: 2, atMost: 0 }
          - { count: enemies, of: target, within: 2, atMost: 1 }
  - name: Shield Breaker
    text: Takes a shield as an insult.
    traits: [{ modify: ignoreDefense, by: 1, if: [{ is: shielded }] }]
  - name: Executioner
    text: Hates to leave work half done.
    traits: [{ modify: damage, by: 2, if: [{ is: bloodied }] }]
  - name: Zone Control
    text: Nobody turns their back on them twice.
    traits:
      - on: turnEnd
        if: [{ count: enemies, within: 1, atLeast: 1 }]
        steps: [{ do: manual, text: "An enemy that steps away from you takes 1 damage." }]
  - name: Perfect Form
    text: Has one flawless blow in them each day.
    power:
      name: Perfect Form
      kind: utility
      limit: mission
      steps:
        - do: effect
          until: thisTurn
          once: true
          traits: [{ grant: cannotMiss }, { grant: unblockable }, { grant: noReaction }]
  - name: Living Legend
    text: Others fight better for being watched by them.
    rare: true
    aura: { within: 2, traits: [{ modify: targetNumber, by: -1 }] }
  - name: Your Choice
    text: Take any row of this table but Living Legend.
    free: true
