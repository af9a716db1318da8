name: Simple Traits
about: A new pilot's strength, with the weakness that comes of it.
icon: two-shadows
die: 20
rows:
  - name: Steady Hands
    text: Takes the time that a good shot needs.
    traits:
      - { modify: targetNumber, by: -1, if: [{ is: melee, not: true }] }
      - { modify: maxSp, by: -1 }
  - name: Quick Reflexes
    text: Moves first, and thinks of cover afterwards.
    traits: [{ modify: initiative, by: 1 }, { modify: defense, by: -1 }]
  - name: Iron Will
    text: Little frightens them, and little cheers them.
    morale: -1
    traits: [{ modify: willpower, by: 2 }]
  - name: Battle Scars
    text: Comes to the crew with one war behind them, and a rib that has not knit.
    grit: 1
    wound: crackedRib
  - name: Hot-Blooded
    text: Drives the casket as hard as their own temper.
    traits:
      - { modify: maxSp, by: 1 }
      - { on: turnStart, steps: [{ do: gain, what: heat, amount: 1 }] }
  - name: Cautious
    text: Looks twice before each step.
    traits: [{ modify: defense, by: 1 }, { modify: movement, by: -1 }]
  - name: Marksman
    text: Finds the gap in any wall, and is lost in a scrum.
    traits:
      - { modify: targetNumber, by: -1, if: [{ is: melee, not: true }, { is: inCover }] }
      - { modify: damage, by: -1, if: [{ is: melee }] }
  - name: Brawler
    text: Likes an enemy where they can be grabbed.
    traits:
      - { modify: damage, by: 1, if: [{ is: melee }] }
      - { modify: targetNumber, by: 1, if: [{ is: melee, not: true }] }
  - name: Lucky
    text: Has never had to learn the hard way.
    grit: -1
    traits:
      - on: missionStart
        steps:
          [{ do: manual, text: "You may make one attack or defence roll a second time on this mission." }]
  - name: Survivor
    text: Was the one who came back.
    grit: 1
    morale: -1
  - name: Tainted
    text: The Engine knew them before the casket did.
    traits:
      - { on: missionStart, limit: career, steps: [{ do: gain, what: taint, amount: 2 }] }
      - { grant: resistCorruption, limit: career }
  - name: Paranoid
    text: Watches the crew as closely as the enemy.
    traits:
      - { modify: initiative, by: 1 }
      - on: turnStart
        if: [{ count: allies, within: 2, atLeast: 1 }]
        limit: mission
        steps: [{ do: manual, text: "Take no bonus from an ally within 2 hexes." }]
  - name: Focused
    text: Sees one enemy at a time, very clearly.
    traits:
      - { modify: targetNumber, by: -1, if: [{ is: several, not: true }] }
      - { modify: targetNumber, by: 1, if: [{ is: several }] }
  - name: Reckless
    text: Puts everything into the first blow, guard included.
    traits:
      - { modify: damage, by: 2, limit: turn }
      - { modify: incomingDamage, by: 1, if: [{ count: attacks, atLeast: 1 }] }
  - name: Engineer
    text: Does their own repairs, and cannot be hurried at the anvil.
    traits: [{ grant: cheapRepairs }, { grant: slowCrafting }]
  - name: Faithful
    text: Is at their best when prayer is all that is left.
    traits:
      - { modify: targetNumber, by: -1, if: [{ count: hp, atMost: 5 }] }
      - { modify: checks, by: 1, if: [{ count: hp, atMost: 5 }] }
  - name: Cynical
    text: Learns nobody's name.
    traits:
      - on: allyDestroyed
        steps: [{ do: manual, text: "An ally's death costs you no Morale, and no ally can raise it." }]
  - name: Nimble
    text: Will carry nothing that spoils their stride.
    traits:
      - { modify: moveCost, by: -1 }
      - { on: missionStart, steps: [{ do: manual, text: "Leave any heavy weapon behind." }] }
  - name: Bulky
    text: Brings everything, slowly.
    traits: [{ modify: draw, by: 1 }, { modify: moveCost, by: 1 }]
  - name: Chosen
    text: Take two other rows of this table.
    twice: true
