name: The Bell at Gallowmere
pages:
  - name: Before you start
    text: |
      The abbey at Gallowmere fell into the Void eleven years ago. Last month its bell began to ring again,
      and every casket within ten miles feels the note in its threads. Four pilots are sent to silence it.

      Each of the next five pages is one scene and teaches one rule. The buttons in them work: select a token
      on the map, then press one. If something goes wrong, undo it from its message
      in the chat.

      ## The crews

      Give each player ownership of one pilot **and** that pilot's casket. A pilot whom no player owns rolls
      every check at once, so you can also play the mission alone.

      | Pilot | Casket | Plays like |
      | --- | --- | --- |
      | @UUID[Actor.sister-ysolde]{Sister Ysolde}, Church | @UUID[Actor.last-vigil]{Last Vigil}, Warden | A rookie with sword and shield |
      | @UUID[Actor.brannoch-coalhand]{Brannoch Coalhand}, Dwarves | @UUID[Actor.anvils-oath]{Anvil's Oath}, Vanguard | A veteran, and the crew's repairer |
      | @UUID[Actor.cantor-vesh]{Cantor Vesh}, Ossuarium | @UUID[Actor.patient-grave]{Patient Grave}, Colossus | Slow, huge and already dead |
      | @UUID[Actor.ilyrae-thornwake]{Ilyrae Thornwake}, Elves | @UUID[Actor.winter-briar]{Winter Briar}, Scout | A fast, fragile archer |

      With fewer than four players, keep Last Vigil and Anvil's Oath, and take away the Carrion Runner and the
      Rift Hound.

      ## The map

      The map knows its own ground: it charges for moves, and reads sight and cover for every attack.

      - The **rift** is a fall of 6 damage, and taints whoever stays in it. A Shove can put someone there. Two
        bridges cross it; rule that the planks in the east bear only a Scout.
      - **Graves, boulders and trees** are light cover. **Pillars** are heavy cover, and they and the abbey's
        **walls** block sight.
      - The **mere** and **rubble** cost 1 SP more a hex, and the mere sheds Heat.
      - The pale arrow on a token marks its front. Blows from behind land more often and hurt more.

      When everyone is seated, open the mission window and start the mission with all four pilots.

  - name: 1. The toll
    slug: toll
    text: |
      > A rust-red casket stands at the far end of the bridge, swinging a censer on a chain. "Fifty Credits a
      > coffin," it calls, "or you can go round." There is no way round.

      **This scene teaches the hit.** Whatever the crew answers, the @UUID[Actor.toll-reaver]{Toll Reaver}
      loses patience and hurls a block of the parapet. Select Last Vigil and press
      [[/damage 6]]{Thrown masonry: 6 damage}.

      The casket loses 6 HP and nothing else happens, because only a single hit of 10 or more threatens the
      threads. You can deal damage at any time by right-clicking a token and pressing **Apply damage**, or by
      typing `-6` in its HP bar.

      Now put the four caskets and the Reaver into combat, and roll initiative. On their turn, a player:

      1. drags their token to move, which spends SP;
      2. targets an enemy;
      3. clicks a weapon on the casket's sheet. The dialog has already read the range and the side struck.

      The attack's message has a button that applies the damage. The Reaver yields at half its HP, and warns the
      crew, a little late, about the gate.

  - name: 2. The gate
    slug: gate
    text: |
      > The bell rings. You feel it in your fingertips, ten hot wires pulled tight at once. Overhead, the arch
      > of the abbey gate shifts, and lets go.

      **This scene teaches the snap.** Select the first casket to reach the braziers at the gate, and press
      [[/damage 12]]{Falling stone: 12 damage}. A hit of 10 or more rolls a d6, and on a 5 or 6 a thread snaps.

      If the threads hold, the keystone follows: [[/damage 4 critical]]{The keystone: a critical hit}. A
      critical hit snaps a thread with no d6, however small it is.

      A d10 names the finger. Stop for a moment and read out the line in the chat; let the others hear the
      scream. Then have the player open their casket's sheet, where the two hands show which thread is gone and
      what the casket can no longer do.

  - name: 3. The pain
    slug: pain
    text: |
      > The thread whips back through the fingertip, spitting violet sparks. For a moment there is no casket
      > and no abbey, only the hand.

      **This scene teaches Grit.** The snap's message has a button for the pilot's player, and so do both of their
      sheets. One click makes two rolls:

      - **Nerve shock**, 1d20 + Grit against 15. A pilot who fails loses their next turn.
      - **The Grit check**, 1d6 + Grit. Up to 3, a Wound card flips. On 4 or 5 it flips, but a Severe one acts
        as a Minor. On 6 or 7 the casket gains 1 Heat instead. On 8 or more, nothing happens at all.

      The result is applied for you. Then the dust clears, and the @UUID[Actor.rift-hound]{Rift Hound} comes out
      of the graveyard, drawn by the smell of cut thread, and claws at the nearest capsule. Select that casket
      and press [[/grit capsuleBreach]]{Claws through the lid: Grit check}.

      Compare the sheets while the crew deals with the hound. Brannoch has earned his Grit, Ysolde was trained
      into hers, Ilyrae rolls at −1, and Vesh gains Decay where the living would bleed.

  - name: 4. The splice
    slug: splice
    text: |
      > Something the size of a gatehouse stands over the fallen bell, with the clapper in its fist. It has not
      > noticed you yet. There may be just time to get a panel open.

      **This scene teaches field repair.** Move Anvil's Oath next to the hurt casket, and have Brannoch's player
      repair the severed thread. (If the thread is Brannoch's own, Vesh can try.) It takes the whole turn, and
      the odds are shown before the roll of 1d20 + Repair.

      | Total | The thread is | It snaps again on |
      | --- | --- | --- |
      | 12 or more | fragile: it works, at −1 | a hit of 5 or more |
      | 8 to 11 | failing: it works, at −2 | any damage |
      | 7 or less | still severed, until a workshop replaces it | |

      Then the @UUID[Actor.bellringer]{Bellringer} turns round, and the
      @UUID[Actor.carrion-runner]{Carrion Runner} darts in from the east to rob whoever falls. The Bellringer's
      clapper deals 15, but it can't move and strike in one turn, and it never leaves the abbey. A crew that
      spreads out and gets behind it will win.

      When it is wrecked, the bell cracks. Select every casket next to it and press
      [[/damage 2d6+3]]{The last peal: 2d6+3 damage}.

  - name: 5. The wagon
    slug: wagon
    text: |
      > For the first time in a month, the moor is quiet. Back across the bridge, the threadwright has her fire
      > lit and her needles laid out. "Hands," she says. "Show me."

      **This scene teaches the workshop.** In the mission window, end the mission and pay each pilot 100
      Credits. Minor wounds heal, and the card lists every thread that needs work. A pilot who is still in a
      wreck must be brought out for the mission to count towards their Grit.

      Each player with a severed or patched thread now opens the workshop from their casket's sheet, picks the
      threads on the two hands, and compares the shops. Anyone can use the settlement's; a faction's shop serves
      its own pilots.

      - The **Church** is the cheapest, and the **Ossuarium** the quickest.
      - The **Dwarves** fit runic thread, which is harder to snap.
      - The **Elves** fit living vine, which mends itself in downtime.

      Pass the days of downtime in the mission window, and the crew is ready to go out again.

      ## What next

      The bell did not ring by itself. The @UUID[Compendium.penance.units.Actor.hollow-choir]{Hollow Choir} was
      singing to it from the crypt, and an @UUID[Compendium.penance.units.Actor.oathbreaker]{Oathbreaker} paid
      the Reaver to keep the bridge. A pilot who wants more Grit before meeting them can ask the threadwright
      about an @UUID[Compendium.penance.traits.Item.iron-lung]{Iron Lung}.
