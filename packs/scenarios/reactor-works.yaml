name: Sabotage
img: systems/penance/assets/maps/reactor-works.svg
caption: In and out unseen, for one pilot
description: |
  One Scout, five reactors and a sentry who does not know where it is.

folders:
  - { slug: reactor-works, name: Sabotage, type: Actor, color: "#5c1c20" }

actors:
  - name: Nobody Home
    type: casket
    img: systems/penance/assets/tokens/scout-wyrd.svg
    folder: reactor-works
    prototypeToken: { actorLink: true }
    system:
      class: scout
      notes: Muffled joints, and a rack of charges.
    items: [{ from: weapons/penitent-blade }]
  - name: The Understudy
    type: pilot
    img: systems/penance/assets/icons/cowled.svg
    folder: reactor-works
    system:
      faction: wyrd
      casket: Actor.nobody-home
      missions: 0
      notes: Gave a different name at the briefing.
  - name: Night Shift
    type: casket
    img: systems/penance/assets/tokens/warden-exchange.svg
    folder: reactor-works
    system:
      class: warden
      notes: Walks its round, and scans when it has heard nothing for too long.
    items: [{ from: weapons/forge-hammer }, { from: weapons/rivet-gun }]

scenes:
  - slug: reactor-works
    name: Sabotage
    journal: reactor-works
    briefing:
      objective:
        kind: sabotage
        reactors: [core, south-east, south-west, north-west, north-east]
        needed: 3
        exit: culvert
      rounds: 10
    chart:
      theme: works
      legend:
        A: { site: north-west, landmark: reactor, terrain: pillar }
        B: { site: north-east, landmark: reactor, terrain: pillar }
        C: { site: core, landmark: reactor, terrain: pillar }
        D: { site: south-west, landmark: reactor, terrain: pillar }
        F: { site: south-east, landmark: reactor, terrain: pillar }
        E: { site: culvert, landmark: exit }
      rows: |
        w w w w w w w w w w w w w w
        w # # # # # . . # # # # # w
        w # A . . # . . # . . B # w
        w # . . . . . . . . . . # w
        w # . . b . . . . b . . # w
        w . . . . # . . # . . . . w
        w . . e . . C C . . e . . w
        w . . . . # . . # . . . . w
        w # . . b . . . . b . . # w
        w # . . . . . . . . . . # w
        w # D . . # . . # . . F # w
        w # # # # # . . # # # # # w
        w w w w w . E E . w w w w w
        w w w w w w w w w w w w w w
    tokens:
      - { actor: nobody-home, hex: [6, 12], rotation: 180 }
      - { actor: night-shift, hex: [7, 5], rotation: 0 }

journal:
  - slug: reactor-works
    name: Sabotage
    pages:
      - name: Briefing
        text: |
          > The works never sleep, but the sentry is only one casket. You have five charges and until the
          > shift changes.

          **Destroy three of the five reactors within 10 rounds, and then end a turn on the exit**, or
          destroy the sentry.

          - **Plant** a charge from beside a reactor, for 3 SP, and a card if you have a deck.
          - **Detonate** them all on a later turn, for 1 SP. Every casket within 5 hexes of one takes 8
            damage and loses a turn, yours too.
      - name: Running it
        text: |
          Give each player a casket and its pilot. Then press **Begin** at the top of the map, where
          everyone can follow the score. The enemy plays itself, so on its turn read its plan in the action
          bar and press **Do it**. To play again, import the Adventure once more.

          The saboteur's token stays on the map, and the sentry plays as if it could not see it. It is
          revealed when it attacks, detonates, comes within 3 hexes of the sentry, or is scanned. A scan
          costs 4 SP and sweeps 5 hexes round a point within 8. The sentry scans each reactor in turn, every
          third round.

          After the first blast the works are dark: attacks have +2 to their target number, and reach no
          more than 6 hexes. **Plant** and **Detonate** are in the action bar.
