name: The Proving Grounds
img: systems/penance/assets/maps/proving-grounds.svg
caption: A duel with cards, for one pilot
description: |
  Two caskets, each with a deck, and a knoll in a ring of water between them.

folders:
  - { slug: proving-grounds, name: The Proving Grounds, type: Actor, color: "#5c1c20" }

actors:
  - name: Martyr's Due
    type: casket
    img: systems/penance/assets/tokens/warden-church.svg
    folder: proving-grounds
    prototypeToken: { actorLink: true }
    system:
      class: warden
      notes: Longsword and kite shield.
    readyDeck: church-warden
  - name: Sister Maren
    type: pilot
    img: systems/penance/assets/icons/nun-face.svg
    folder: proving-grounds
    system:
      faction: church
      casket: Actor.martyrs-due
      missions: 0
      notes: Has asked to be tested.
  - name: Deep Warrant
    type: casket
    img: systems/penance/assets/tokens/warden-dwarves.svg
    folder: proving-grounds
    system:
      class: warden
      notes: Warhammer and kite shield. It would sooner outlast you than outfight you.
    readyDeck: dwarves-warden

scenes:
  - slug: proving-grounds
    name: The Proving Grounds
    journal: proving-grounds
    briefing:
      objective: { kind: duel, reshuffles: 4 }
    chart:
      theme: meadow
      rows: |
        f f . . . . . . . . f f
        f f r . . . . . . r f f
        . r r . . w w . . r r .
        . . . . w w w w . . . .
        . . . w w 1 1 w . . . .
        . . . w 1 2 2 1 w . . .
        . . . w 1 2 2 1 w . . .
        . . . . w 1 1 w w . . .
        . . . . w w w w . . . .
        . r r . . w w . . r r .
        f f r . . . . . . r f f
        f f . . . . . . . . f f
    tokens:
      - { actor: martyrs-due, hex: [2, 3], rotation: 300 }
      - { actor: deep-warrant, hex: [9, 8], rotation: 120 }

journal:
  - slug: proving-grounds
    name: The Proving Grounds
    pages:
      - name: Briefing
        text: |
          > The judges sit well back, on the far side of the trees. Two caskets walk in, and whatever is
          > left of the argument walks out.

          **Destroy the other casket.** A casket that reshuffles its deck for the fourth time has run dry,
          and loses.
      - name: Running it
        text: |
          Give each player a casket and its pilot. Then press **Begin** at the top of the map, where
          everyone can follow the score. The enemy plays itself, so on its turn read its plan in the action
          bar and press **Do it**. To play again, import the Adventure once more.

          Each casket is dealt its hand as its first turn starts.

          - The **knoll** gives +1 damage against anything lower, and ignores its cover.
          - The **water** round it costs 1 more SP a hex, and sheds 1 Heat from whoever ends a turn there.
          - Two hexes of **forest** in a row block sight.

          For two players, choose **Take over** on the turn of @UUID[Actor.deep-warrant]{Deep Warrant}, and
          play it as the GM.
