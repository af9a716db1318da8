name: King of the Hill
img: systems/penance/assets/maps/soulstone-spire.svg
caption: Hold the Spire, for two pilots
description: |
  A spire of soulstone feeds whoever stands on it, and poisons them too.

folders:
  - { slug: soulstone-spire, name: King of the Hill, type: Actor, color: "#5c1c20" }

actors:
  - name: Quiet Hunger
    type: casket
    img: systems/penance/assets/tokens/vanguard-ossuarium.svg
    folder: soulstone-spire
    prototypeToken: { actorLink: true }
    system:
      class: vanguard
      notes: Heavy enough to be hard to move.
    items: [{ from: weapons/bone-scythe }]
  - name: Deacon Marrow
    type: pilot
    img: systems/penance/assets/icons/warlock-hood.svg
    folder: soulstone-spire
    system:
      faction: ossuarium
      casket: Actor.quiet-hunger
      missions: 0
      notes: Is past being harmed by Taint, or says so.
  - name: Thornlight
    type: casket
    img: systems/penance/assets/tokens/warden-elves.svg
    folder: soulstone-spire
    prototypeToken: { actorLink: true }
    system:
      class: warden
      notes: Keeps the slopes clear.
    items: [{ from: weapons/thornwood-bow }]
  - name: Aeris Vale
    type: pilot
    img: systems/penance/assets/icons/elf-helmet.svg
    folder: soulstone-spire
    system:
      faction: elves
      casket: Actor.thornlight
      missions: 0
      notes: Would rather the Spire were broken than held.
  - name: Claim Jumper
    type: casket
    img: systems/penance/assets/tokens/warden-crucible.svg
    folder: soulstone-spire
    system:
      class: warden
      notes: Climbs first and asks nothing.
    items: [{ from: weapons/forge-hammer }, { from: weapons/iron-buckler }]
  - name: Slag Bishop
    type: casket
    img: systems/penance/assets/tokens/vanguard-crucible.svg
    folder: soulstone-spire
    system:
      class: vanguard
      notes: Arrives late, with a very large sword.
    items: [{ from: weapons/headsmans-sword }]

scenes:
  - slug: soulstone-spire
    name: King of the Hill
    journal: soulstone-spire
    briefing:
      objective: { kind: hill, site: spire, turns: 3 }
      rounds: 10
    chart:
      theme: ash
      legend:
        S: { site: spire, landmark: spire, level: 1, extra: 2 }
      rows: |
        . . . . . . . . . . . . . .
        . r r . . . . . . . . r r .
        . r w w . . . . . . w w r .
        . . w . . . . . . . . w . .
        . . . . 2 1 1 1 1 2 . . . .
        . . . . 1 1 S S 1 1 . . . .
        . . . . 1 S S S S 1 . . . .
        . . . . 1 S S S S 1 . . . .
        . . . . 1 1 S S 1 1 . . . .
        . . . . 2 1 1 1 1 2 . . . .
        . . w . . . . . . . . w . .
        . r w w . . . . . . w w r .
        . r r . . . . . . . . r r .
        . . . . . . . . . . . . . .
    tokens:
      - { actor: quiet-hunger, hex: [1, 7], rotation: 240 }
      - { actor: thornlight, hex: [0, 5], rotation: 300 }
      - { actor: claim-jumper, hex: [13, 8], rotation: 120 }
      - { actor: slag-bishop, hex: [12, 6], rotation: 60 }

journal:
  - slug: soulstone-spire
    name: King of the Hill
    pages:
      - name: Briefing
        text: |
          > It came up through the ash overnight, as tall as a church and humming. Every thread in your
          > hands leans towards it.

          **End three of your turns in a row on the Spire**, or destroy every opponent. Leaving it, or being
          pushed off, starts the count again.
      - name: Running it
        text: |
          Give each player a casket and its pilot. Then press **Begin** at the top of the map, where
          everyone can follow the score. The enemy plays itself, so on its turn read its plan in the action
          bar and press **Do it**. To play again, import the Adventure once more.

          A hex of the Spire costs 2 more SP to enter.

          - **Starting a turn there** gives 2 SP, 2 HP and −1 to the target number of that turn's attacks.
          - **Ending a turn there** brings 2 Taint and 1 damage. At 10 Taint or more a d6 follows: 1–3 is 3
            more damage, and 4–5 is 1 SP less next turn.

          After round 10 the Spire shatters. Everyone takes 10 damage, and the last side standing wins.
