name: The Reliquary Ruins
img: systems/penance/assets/maps/reliquary-ruins.svg
caption: Hold the shrines, for two pilots
description: |
  Two caskets a side race for points among the shrines of a drowned cathedral.

folders:
  - { slug: reliquary-ruins, name: The Reliquary Ruins, type: Actor, color: "#5c1c20" }

actors:
  - name: Candle Thief
    type: casket
    img: systems/penance/assets/tokens/scout-elves.svg
    folder: reliquary-ruins
    prototypeToken: { actorLink: true }
    system:
      class: scout
      notes: Fast enough to reach the cathedral first.
    items: [{ from: weapons/thornwood-bow }]
  - name: Saelith Fern
    type: pilot
    img: systems/penance/assets/icons/woman-elf-face.svg
    folder: reliquary-ruins
    system:
      faction: elves
      casket: Actor.candle-thief
      missions: 0
      notes: Means to carry the relics off before anyone can pray at them.
  - name: Long Penance
    type: casket
    img: systems/penance/assets/tokens/warden-church.svg
    folder: reliquary-ruins
    prototypeToken: { actorLink: true }
    system:
      class: warden
      notes: Made to stand on one spot and stay there.
    items: [{ from: weapons/censer-flail }, { from: weapons/iron-buckler }]
  - name: Brother Odo
    type: pilot
    img: systems/penance/assets/icons/monk-face.svg
    folder: reliquary-ruins
    system:
      faction: church
      casket: Actor.long-penance
      missions: 0
      notes: Was baptised here, before the flood.
  - name: Relic Hunter
    type: casket
    img: systems/penance/assets/tokens/scout-raider.svg
    folder: reliquary-ruins
    system:
      class: scout
      notes: Runs for the richest site.
    items: [{ from: weapons/pilgrims-pike }]
  - name: Tomb Breaker
    type: casket
    img: systems/penance/assets/tokens/warden-raider.svg
    folder: reliquary-ruins
    system:
      class: warden
      notes: Follows, and takes what is left.
    items: [{ from: weapons/forge-hammer }, { from: weapons/iron-buckler }]

scenes:
  - slug: reliquary-ruins
    name: The Reliquary Ruins
    journal: reliquary-ruins
    briefing:
      objective:
        kind: control
        shrines: [north-shrines, upper-shrines, lower-shrines, south-shrines]
        cathedral: cathedral
        toWin: 6
    chart:
      theme: moor
      legend:
        W: { terrain: water, heat: -2 }
        N: { site: north-shrines, landmark: shrine, cover: light }
        U: { site: upper-shrines, landmark: shrine, cover: light }
        L: { site: lower-shrines, landmark: shrine, cover: light }
        S: { site: south-shrines, landmark: shrine, cover: light }
        C: { site: cathedral, landmark: cathedral, cover: heavy, level: 2 }
      rows: |
        W W . . . . . . . . . . W W
        W f f . N . . . . N . f f W
        . f P . . . . . . . . P f .
        . . . U . . f f . . U . . .
        . . . . . 1 1 1 1 . . . . .
        W . . f . 1 C C 1 . f . . W
        W . . f . 1 C C 1 . f . . W
        . . . . . 1 1 1 1 . . . . .
        . . . L . . f f . . L . . .
        . f P . . . . . . . . P f .
        W f f . S . . . . S . f f W
        W W . . . . . . . . . . W W
    tokens:
      - { actor: candle-thief, hex: [6, 11], rotation: 180 }
      - { actor: long-penance, hex: [8, 11], rotation: 180 }
      - { actor: relic-hunter, hex: [7, 0], rotation: 0 }
      - { actor: tomb-breaker, hex: [5, 0], rotation: 0 }

journal:
  - slug: reliquary-ruins
    name: The Reliquary Ruins
    pages:
      - name: Briefing
        text: |
          > The river took the nave a century ago, and left the saints where they lay. Word has got out that
          > it is low this year.

          **Be the first to lead with 6 points or more**, or destroy every opponent. As each round ends:

          - a casket on a **shrine** scores 1;
          - the side that stands in the **cathedral** scores 2;
          - a site on which both sides stand scores nothing. Each pair of shrines in one row is one site.
      - name: Running it
        text: |
          Give each player a casket and its pilot. Then press **Begin** at the top of the map, where
          everyone can follow the score. The enemy plays itself, so on its turn read its plan in the action
          bar and press **Do it**. To play again, import the Adventure once more.

          Shrines are light cover and the cathedral heavy. The cathedral is two levels up, so a Shove off
          its terrace is a fall. The cold water sheds 2 Heat.

          The raiders make for the best site that nobody of theirs holds, and fight from there.
