name: Escort Duty
img: systems/penance/assets/maps/escort-duty.svg
caption: See a caravan through, for two pilots
description: |
  A slow wagon, fourteen hexes of road, twelve rounds and an ambush.

folders:
  - { slug: escort-duty, name: Escort Duty, type: Actor, color: "#5c1c20" }

actors:
  - name: Road Warden
    type: casket
    img: systems/penance/assets/tokens/warden-dwarves.svg
    folder: escort-duty
    prototypeToken: { actorLink: true }
    system:
      class: warden
      notes: Keeps pace with the wagon, and shoots at what does not.
    items: [{ from: weapons/forge-hammer }, { from: weapons/rivet-gun }]
  - name: Torvi Axlewright
    type: pilot
    img: systems/penance/assets/icons/dwarf-face.svg
    folder: escort-duty
    system:
      faction: dwarves
      casket: Actor.road-warden
      missions: 0
      notes: Built the wagon, and wants it back.
  - name: Dust Runner
    type: casket
    img: systems/penance/assets/tokens/scout-nomads.svg
    folder: escort-duty
    prototypeToken: { actorLink: true }
    system:
      class: scout
      notes: Goes ahead to spring the trap.
    items: [{ from: weapons/pilgrims-pike }]
  - name: Kesh of the Wells
    type: pilot
    img: systems/penance/assets/icons/hood.svg
    folder: escort-duty
    system:
      faction: nomads
      casket: Actor.dust-runner
      missions: 0
      notes: Has robbed this road, and knows where it is done.
  - {
      from: bestiary/supply-caravan,
      folder: escort-duty,
      prototypeToken: { disposition: 1, displayBars: 50 },
    }
  - name: Highwayman
    type: casket
    img: systems/penance/assets/tokens/warden-raider.svg
    folder: escort-duty
    system:
      class: warden
      notes: Wants the cargo, or failing that, the wagon in pieces.
    items: [{ from: weapons/forge-hammer }, { from: weapons/iron-buckler }]
  - { from: bestiary/bandit-raider, folder: escort-duty }

scenes:
  - slug: escort-duty
    name: Escort Duty
    journal: escort-duty
    briefing:
      objective: { kind: escort, exit: gate }
      rounds: 12
    chart:
      theme: sand
      legend:
        E: { terrain: road, site: gate, landmark: exit }
      rows: |
        f f . . . . f f . . . . . f f f
        f r . . w w . f . . w w . . r f
        . . . . w . . . . . . w . . . .
        . r . . . 1 1 . . . 1 1 . r . .
        . = = = = = = = = = = = = = E .
        . . . . r . . . b . . . . . . .
        . r . . . 1 1 . . . 1 1 . . r .
        . . . . w . . . . . . . . . . .
        f r . . w w . f f . w w . . r f
        f f f . . . . f . . . . . . f f
    tokens:
      - { actor: supply-caravan, hex: [1, 4], rotation: 240 }
      - { actor: road-warden, hex: [2, 5], rotation: 240 }
      - { actor: dust-runner, hex: [2, 3], rotation: 300 }
      - { actor: highwayman, hex: [13, 2], rotation: 60 }
      - { actor: bandit-raider, hex: [13, 7], rotation: 120 }
      - { slug: second-raider, name: Bandit Raider (2), actor: bandit-raider, hex: [8, 9], rotation: 180 }

journal:
  - slug: escort-duty
    name: Escort Duty
    pages:
      - name: Briefing
        text: |
          > The settlement has bread for four more days, and the wagon is three days out. Between the two is
          > a stretch of road where the birds have stopped singing.

          **Bring the caravan to the end of the road within 12 rounds**, or destroy every attacker. The
          attackers win if it is destroyed or late.
      - name: Running it
        text: |
          Give each player a casket and its pilot. Then press **Begin** at the top of the map, where
          everyone can follow the score. The enemy plays itself, so on its turn read its plan in the action
          bar and press **Do it**. To play again, import the Adventure once more.

          The @UUID[Actor.supply-caravan]{Supply Caravan} moves 2 hexes by itself, once a round, after the
          first of the crew's turns. It cannot be pushed, and it blocks sight.

          An enemy on the road ahead halts it, and gains 1 Heat for standing there. Shove it off, or destroy
          it. Moving from road to road costs half.
