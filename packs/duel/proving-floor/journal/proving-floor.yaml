name: The Proving Floor
pages:
  - name: Before you start
    text: |
      > The abbey says that the guild's iron came short. The guild says that the abbey's scales are as honest as
      > its relics. Neither will go to law, so each sends one casket to the Proving Floor.

      This duel teaches the cards in about ten minutes. Each of the next four pages is one idea: read it when
      it comes up.

      | Pilot | Casket | Plays like |
      | --- | --- | --- |
      | @UUID[Actor.brother-anselm]{Brother Anselm}, Church | @UUID[Actor.ninth-candle]{Ninth Candle} | Small blessings, then one great blow |
      | @UUID[Actor.hedda-orebright]{Hedda Orebright}, Dwarves | @UUID[Actor.fair-measure]{Fair Measure} | A hammer, and an answer to everything |

      1. Give each player ownership of one pilot **and** that pilot's casket. With one player, run the other
         side yourself: a casket that no player owns defends itself, and on its turn you press **Do it** or play
         its cards.
      2. Press **Missions**, the flag among the token controls, and **Start the mission**. It lists the players'
         crews, and yours needs none.
      3. Put both tokens into combat, roll initiative and begin. Each casket now holds six cards.

      If something goes wrong, undo it from its message in the chat.

  - name: 1. Play a card
    slug: play
    text: |
      > The marshal drops her glove. Neither casket has far to walk.

      Your hand is in the bar at the foot of the screen, and no other player can see it. Point at a card to read
      it. If there is no attack among the six, press **Mulligan**: once a mission, before you have played, you
      may draw a new hand.

      On your turn:

      1. Click your enemy in the bar. Each attack card now shows its chance to hit.
      2. Click a card. The number in its diamond is what it costs in SP.

      Play as many as you can pay for, and blessings before blows. A dim card says why it can't be played.
      Moving, turning and venting need no card.

      Press **End turn** to draw two cards, or more after a busy turn. If you then hold more than six, click
      those that you will discard.

  - name: 2. Your deck is your HP
    slug: deck
    text: |
      > Plates buckle. Something that the casket knew how to do, it no longer does.

      The three piles beside your hand are the **deck**, the **discard** and the **graveyard**.

      - A card that you play goes to the discard, and comes round again. It is still HP.
      - Each point of damage sends one card to the graveyard, where it stays.
      - With nothing left outside the graveyard, the casket is a wreck.

      Click the graveyard after the first hit to see what was lost. Your enemy can look too.

      When the deck runs out, the discard becomes a new one with a useless **Damage** card in it, so a long
      fight wears both sides down.

  - name: 3. Answer a hit
    slug: defend
    text: |
      > The hammer is already falling. There is time for one thing.

      A hit waits for its defender, under **You must**.

      - To take it, press its red button. The cards come from your deck, at random.
      - To **react**, click a card that has lit up in your hand. Each says what would be left of the hit. You get
        one reaction, and some cost SP that you kept back from your own turn.
      - To choose what you lose, press **Defend** and pick cards from your hand. A weapon's card that goes to the
        graveyard also harms the component that was struck, so give up something else.

      The GM can apply any hit for a player who is away.

  - name: 4. A thread snaps
    slug: snap
    text: |
      > Overhead, the old crane that brought the iron in gives a groan, and lets go of its load.

      A hit of 10 or more may snap a thread, which is why a reaction that brings 11 down to 9 is worth keeping.
      If none has snapped by the third round, select the casket that is ahead, and press
      [[/damage 3 critical]]{The crane's load: a critical hit}.

      The pilot rolls Grit, as ever. Now look at the hand. A lost **thumb** locks every card of that hand's
      weapon or shield, and a lost **index finger** locks its attacks. They stay locked, and still count as HP,
      until the thread is repaired.

      Fight on until one casket is a wreck. The loser pays for the iron.

      ## Afterwards

      End the mission, and restore both caskets in downtime. Any casket can have a deck: see its **Deck** tab, and
      @UUID[Compendium.penance.rules.JournalEntry.penance.JournalEntryPage.cards]{Playing with cards} in the rules.
