name: Arrival Events
about: What the party finds on coming home. The first die is the tens.
icon: return-arrow
die: d66
rows:
  - name: Hero's Welcome
    text: "The bells ring. Every pilot is rid of all wounds, one is hailed a veteran, and the settlement gains 3 Morale and 1d6×20 Credits."
  - name: Spoils of War
    text: "The carts come home heavy. Roll twice for Common loot, or once for Rare if the two dice match."
    outcomes: [{ do: spoils }]
  - name: Forge-Guild Gift
    text: "The guilds send their regards: a random medium weapon, or 3 Scrap."
  - name: Nothing Special
    text: "The gate shuts behind the last casket, and that is all."
    outcomes: []
  - name: Medical Treatment
    text: "The surgeons ask no fee. Each pilot is rid of a Minor wound, and every casket is restored."
    outcomes: [{ do: heal }, { do: restore }]
  - name: Settlement Growth
    text: "Trade picks up. The settlement gains 1 Morale and 1d6×10 Credits."
    outcomes: [{ do: change, what: morale, by: 1 }, { do: change, what: credits, by: { dice: 1, times: 10 } }]
  - name: Scavenger's Luck
    text: "The wrecks had more on them than it seemed: 2 Scrap."
    outcomes: [{ do: change, what: scrap, by: 2 }]
  - name: The Plague
    text: "Sickness got here first, and costs the settlement 2 Morale. Each pilot rolls a d6. On 1–2 they take a wound and miss the next mission, and on 3–4 they start it 5 HP down."
    outcomes:
      [
        { do: change, what: morale, by: -2 },
        {
          do: each,
          then:
            [
              {
                do: roll,
                bands:
                  [
                    { upTo: 2, then: [{ do: wound }, { do: boon, bar: grounded }] },
                    {
                      upTo: 4,
                      then: [{ do: boon, traits: [{ on: missionStart, steps: [{ do: lose, amount: 5 }] }] }],
                    },
                  ],
              },
            ],
        },
      ]
  - name: Merchant Demand
    text: "The Exchange presents a bill for 50 Credits or 3 Scrap. Unpaid, it will not trade here for two missions."
  - name: Taint Spread
    text: "The field has followed them home. Every pilot gains 1 Taint."
    outcomes: [{ do: taint, by: 1 }]
  - name: Settlement Raid
    text: "Thieves came while the caskets were away. Lose 1d6 Scrap and 1 Morale, and on a d6 of 1 a life as well."
  - name: Pilot Promotion
    text: "One pilot has come into their own. They choose a helpful Combat scar, or 1 more SP for good."
  - name: Rival Faction Contact
    text: "A rival's herald offers friendship, or wants 3 Scrap not to take offence."
  - name: Void Rift Nearby
    text: "A rift hangs within sight of the walls, and does 1d6 damage to the settlement after each mission until one is spent closing it."
  - name: The Revelation
    text: "Something ugly comes out. A d6 says what: 1, a pilot has 10 Taint; 2, the Soulstones are fouled, for 1 Taint a mission; 3, a friend was a spy, for −2 Morale; 4, the enemy knows the way here; 5, a pilot's family is dead, for a Trauma wound; 6, the town stands on graves, for −1 Morale a mission."
  - name: Forge Blessing
    text: "The fire burns clean. The next thing crafted takes half the Scrap."
    outcomes: [{ do: open, what: cheapCraft }]
  - name: Training Opportunity
    text: "An old hand is passing through. Each pilot may swap a Tactic for one from any faction."
  - name: Settlement Festival
    text: "The town turns out to meet them. Each pilot is rid of a Minor wound, and the settlement gains 2 Morale and 1d6×10 Credits."
    outcomes:
      [
        { do: change, what: morale, by: 2 },
        { do: change, what: credits, by: { dice: 1, times: 10 } },
        { do: heal },
      ]
  - name: NPC Encounter
    text: "Someone famous is waiting, with an errand, and a card of their own as the fee."
  - name: Strange Artifacts
    text: "Pickers bring in something old: a piece of Rare equipment, and 2d6×10 Credits."
  - name: Pilot Retirement
    text: "A veteran has had enough. They settle here, to the town's lasting gain, and leave a place on the roster."
  - name: Prophecy
    text: "A ragged preacher tells what is coming. The GM fixes one great event, and hints at it."
  - name: Soulstone Deposit
    text: "There was raw stone in the ground out there: two Soulstone Shards."
    outcomes: [{ do: find, loot: soulstone-shard, count: 2 }]
  - name: Settlement Sabotage
    text: "A random building takes 1d6 damage in the night. Finding who did it would take a mission."
  - name: Trade Caravan
    text: "For this phase rare equipment is on sale, and all equipment takes half the Scrap."
  - name: Settlement Scandal
    text: "Tongues wag. On a d6 of 1–3 it costs 2 Morale, on 4–5 it costs 1 and someone leaves town, and on 6 it blows over."
  - name: Population Boom
    text: "A column of refugees adds 2d6 Population. Roll a d6 for each ten people: each 6 is someone with a useful trade."
  - name: Nature's Blessing
    text: "An Elf blesses the fields, which bear twice over for two phases, and the Elven courts open to trade."
  - name: Legendary Victory
    text: "This one will be sung about. One pilot may retire a hero, or take 1 more SP for good, or carry on for +2 Morale."
  - name: Engine Pulse
    text: "The Engine hums in sympathy. On the next mission each pilot has +1 to attack, to Defense or to Willpower saves, as they choose."
  - name: Infirmary Overflow
    text: "Every bed is taken. Only one pilot can be treated in this phase."
  - name: Settlement Morale Drop
    text: "People are tired of counting who comes back. The settlement loses 2 Morale."
  - name: Merchant Boon
    text: "The Exchange likes a winner, and sends 1d6×20 Credits and a random piece of common equipment."
  - name: Taint Purification
    text: "An inquisitor will draw up to 3 Taint from any pilot who swears to the Church."
  - name: Settlement Attack Warning
    text: "An army is on the road. The next mission is the settlement's defence, and Scrap may be spent on its walls."
  - name: The Miracle
    text: "Something answers a prayer. The table chooses one great mercy, such as every pilot made whole of wounds, Taint and damage."
