name: The Training Yard
img: systems/penance/assets/maps/training-yard.svg
caption: A tutorial for one pilot, in ten minutes
description: |
  One casket and two dummies. It teaches moving, facing, attacking, and what a hit of 10 does to the
  threads.

folders:
  - { slug: training-yard, name: The Training Yard, type: Actor, color: "#5c1c20" }

actors:
  - name: First Lesson
    type: casket
    img: systems/penance/assets/tokens/warden-church.svg
    folder: training-yard
    prototypeToken: { actorLink: true }
    system:
      class: warden
      notes: Dented by every novice for thirty years.
    items: [{ from: weapons/penitent-blade }, { from: weapons/iron-buckler }]
  - name: Novice Pell
    type: pilot
    img: systems/penance/assets/icons/monk-face.svg
    folder: training-yard
    system:
      faction: church
      casket: Actor.first-lesson
      missions: 0
      notes: Wired in for the first time this morning.
  - { from: bestiary/training-dummy, folder: training-yard }

scenes:
  - slug: training-yard
    name: The Training Yard
    journal: training-yard
    briefing:
      objective: { kind: destroy }
    chart:
      theme: sand
      rows: |
        r . . . . f
        . . . . . .
        . . b . . .
        . . . . r .
        w . . . . .
        w w . . . f
    tokens:
      - { actor: first-lesson, hex: [3, 5], rotation: 180 }
      - { actor: training-dummy, hex: [1, 1], rotation: 0 }
      - { slug: second-dummy, name: Training Dummy (2), actor: training-dummy, hex: [4, 1], rotation: 0 }

journal:
  - slug: training-yard
    name: The Training Yard
    pages:
      - name: Briefing
        text: |
          > "Ten fingers, ten threads," says the instructor, and shuts the lid on you. "Those two are straw.
          > Their arms are not."

          **Destroy both dummies.** There is no limit on rounds.
      - name: Running it
        text: |
          Give each player a casket and its pilot. Then press **Begin** at the top of the map, where
          everyone can follow the score. The enemy plays itself, so on its turn read its plan in the action
          bar and press **Do it**. To play again, import the Adventure once more.

          1. **Move.** Drag the casket. Each hex costs 1 SP, and rubble or water 1 more.
          2. **Face.** The pale arrow is a unit's front. Turning by one side is free.
          3. **Attack.** Target a dummy and press the blade in the action bar. From behind, it hits more
             often and for 3 more.
          4. **Be hit.** A @UUID[Actor.training-dummy]{Training Dummy} swings for 12, one turn in three, at
             whoever stands beside it. If 10 or more gets through, a thread may snap.
