name: The Iron Saint
img: systems/penance/assets/maps/iron-saint.svg
caption: A boss fight, for two to four pilots
description: |
  Sister Vex waits at her altar. Her deck is her HP, and it grows worse as it shrinks.

folders:
  - { slug: iron-saint, name: The Iron Saint, type: Actor, color: "#5c1c20" }

actors:
  - name: Final Amen
    type: casket
    img: systems/penance/assets/tokens/warden-church.svg
    folder: iron-saint
    prototypeToken: { actorLink: true }
    system:
      class: warden
      notes: Sword enough to matter, if it gets behind her.
    items: [{ from: weapons/headsmans-sword }]
  - name: Confessor Ilse
    type: pilot
    img: systems/penance/assets/icons/nun-face.svg
    folder: iron-saint
    system:
      faction: church
      casket: Actor.final-amen
      missions: 5
      notes: Took her vows beside Sister Vex.
  - name: Grudge Ledger
    type: casket
    img: systems/penance/assets/tokens/warden-dwarves.svg
    folder: iron-saint
    prototypeToken: { actorLink: true }
    system:
      class: warden
      notes: Hammer and door. Let it be the one that she faces.
    items: [{ from: weapons/forge-hammer }, { from: weapons/chapel-door }]
  - name: Durn Ashlar
    type: pilot
    img: systems/penance/assets/icons/dwarf-face.svg
    folder: iron-saint
    system:
      faction: dwarves
      casket: Actor.grudge-ledger
      missions: 5
      notes: Lost a brother in this nave.
  - name: Pale Harvest
    type: casket
    img: systems/penance/assets/tokens/scout-ossuarium.svg
    folder: iron-saint
    prototypeToken: { actorLink: true }
    system:
      class: scout
      notes: Can circle her in a single turn.
    items: [{ from: weapons/bone-scythe }]
  - name: Widow Tallow
    type: pilot
    img: systems/penance/assets/icons/warlock-hood.svg
    folder: iron-saint
    system:
      faction: ossuarium
      casket: Actor.pale-harvest
      missions: 5
      notes: Has come for the remains.
  - { from: support-units/penitent-squad, folder: iron-saint, system: { commander: Actor.confessor-ilse } }
  - { from: bestiary/the-iron-saint, folder: iron-saint, prototypeToken: { displayBars: 50 } }

scenes:
  - slug: iron-saint
    name: The Iron Saint
    journal: iron-saint
    briefing:
      objective: { kind: boss }
      reward: 500 Credits, 2d6 Scrap, a relic and a roll on the prize table.
    chart:
      theme: abbey
      legend:
        A: { landmark: altar, level: 1 }
      rows: |
        # # # # # . . . . . . . # # # # #
        # # # . . . r . . . r . . . # # #
        # # . . P . . . . . . . P . . # #
        # . . . . . . . t . . . . . . . #
        # . . r . . . . . . . . . . r . #
        . . . P . . . x . x . . . P . . .
        . . . . . . . . . . . . . . . . .
        . t . . . . . . 1 . . . . . . t .
        . . . . . . . 1 A 1 . . . . . . .
        . . . P . . . 1 1 1 . . . P . . .
        . . . . . . . . . . . . . . . . .
        . . . . . b . . . . . b . . . . .
        # . . P . . . . . . . . . P . . #
        # . r . . . . . . r . . . . . . #
        # # . . . b . . . . . b . . . # #
        # # # . . . . . . . . . . . # # #
        # # # # # . . . . . . . # # # # #
    tokens:
      - { actor: final-amen, hex: [8, 15], rotation: 180 }
      - { actor: grudge-ledger, hex: [6, 14], rotation: 180 }
      - { actor: pale-harvest, hex: [10, 14], rotation: 180 }
      - { actor: penitent-squad, hex: [9, 15], rotation: 180 }
      - { actor: the-iron-saint, hex: [8, 8], rotation: 0 }

journal:
  - slug: iron-saint
    name: The Iron Saint
    pages:
      - name: Briefing
        text: |
          > Candles burn in the roofless nave, though nobody has lit them. The thing at the altar is hung
          > with chains and pages. It turns its head. "You have come to confess," it says. "How brave."

          **Destroy the Iron Saint.** The crew loses if every casket falls, or if any pilot fails the
          Corruption Save that 10 Taint brings.
      - name: Running it
        text: |
          Give each player a casket and its pilot. Then press **Begin** at the top of the map, where
          everyone can follow the score. The enemy plays itself, so on its turn read its plan in the action
          bar and press **Do it**. To play again, import the Adventure once more.

          @UUID[Actor.the-iron-saint]{The Iron Saint} acts after the crew and plays three cards a turn.
          Damage takes cards from her deck. At 24, 14 and 7 HP worse cards take the place of her first ones,
          and the first time that she falls she rises again with 15.

          Her Defense of 4 turns most blows from the front. Tell the players so, and let them find her back.
          With two pilots, leave out Pale Harvest; for a fourth, bring any casket within 6 to 8 hexes of
          her.

          The @UUID[Actor.penitent-squad]{Penitent Squad} plays itself, and takes orders from Confessor
          Ilse's action bar.

          ## The reward

          500 Credits, [[/r 2d6]] Scrap, and her scripture, a relic: once a mission its bearer survives a
          lethal hit with 1 HP, and gains 3 Taint. Then roll [[/r 1d20]]:

          | d20 | Prize |
          | --- | --- |
          | 1–5 | Martyr's Burden: +2 Defense, and every hit on its wearer deals 1 more |
          | 6–10 | Faithkeeper's Edge: a sword of 6 damage, whose wielder gains 1 Taint for each hit |
          | 11–15 | Chains of Absolution: once a mission, an enemy cannot move for a turn |
          | 16–19 | Three tainted soulstones: each removes all Taint, for 6 damage |
          | 20 | A fragment of her casket: once a mission, prevent 4 damage |
