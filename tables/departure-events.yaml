name: Departure Events
about: What happens as the party sets out. The first die is the tens.
icon: gate
die: d66
rows:
  - name: The Offering
    text: "The shrine wants blood. One pilot may give up 5 HP or take a wound, and if one does, every casket has 1 more SP on this mission."
  - name: Omen of Ruin
    text: "Nothing will go right. On this mission an attack die that shows its best face is rolled again, hazards deal 1 more damage, and each action brings 1 more Heat."
  - name: Equipment Malfunction
    text: "Each pilot rolls a d6. On 1–2 their main weapon costs 1 more SP on this mission, on 3–4 their shield gives 1 less Defense, and on 5–6 they lose a random accessory card."
  - name: Supplies Shortage
    text: "The storeroom is barer than the books say. It costs 2 Scrap, or 1d6×10 Credits if there is not that much."
    outcomes:
      [{ do: spend, scrap: 2, otherwise: [{ do: change, what: credits, by: { dice: 1, times: -10 } }] }]
  - name: Last Minute Briefing
    text: "A scout gets back just in time. The GM names one kind of enemy and the map's hazards, and the pilots have +1 initiative on this mission."
  - name: Nothing Special
    text: "The gate opens, and the caskets walk out."
    outcomes: []
  - name: Rally Cry
    text: "The whole town lines the road. Every casket has 1 more SP on this mission."
    outcomes: [{ do: boon, traits: [{ modify: maxSp, by: 1 }] }]
  - name: The Betrayal
    text: "A random pilot has been listening to the Void, and gains 10 Taint. The settlement may execute them for +2 Morale, exile them for −1, or keep them for −2."
  - name: Forge Blessing
    text: "The smiths are inspired. Take a random piece of equipment, or pay half for the next one that is crafted."
  - name: Scrap Windfall
    text: "A buried hulk turns up under the road, and yields 3 Scrap."
    outcomes: [{ do: change, what: scrap, by: 3 }]
  - name: Taint Spike
    text: "The stain stirs in those who carry 5 Taint or more. Each rolls a d6, gaining 1 Taint on 1–2 and shedding 1 on 5–6."
    outcomes:
      [
        {
          do: each,
          taint: 5,
          then:
            [
              {
                do: roll,
                bands:
                  [
                    { upTo: 2, then: [{ do: taint, by: 1 }] },
                    { upTo: 4, then: [] },
                    { upTo: 6, then: [{ do: taint, by: -1 }] },
                  ],
              },
            ],
        },
      ]
  - name: Reinforcements Arrive
    text: "A drifter with a casket comes along, played by the GM. If they live, they may pass on a card of their own."
  - name: Divine Vision
    text: "One pilot wakes knowing something that has not happened yet. The GM gives them a riddling hint."
  - name: Void Rift Warning
    text: "The air is thin out there. The mission has two more abominations, rifts open at random, and all Taint gained is doubled."
  - name: The Fracture
    text: "A rift opens inside the walls. On a d6 of 1–2 it takes the workshop and all Scrap, on 3–4 the Infirmary, with one more wound for each wounded pilot, and on 5–6 a piece of equipment from each pilot. If the party leaves all the same, 5 or less on 2d6 lays the settlement waste."
  - name: Merchant Visit
    text: "The Exchange halts a caravan here. It sells three random pieces of equipment with no markup, and buys Scrap at 20 Credits."
  - name: Training Montage
    text: "A week of drill pays off. Each pilot names attack, defense or utility cards, and on this mission those cost 1 SP less, though never less than 1."
    outcomes: [{ do: boon, expertise: attack }]
  - name: Last Stand Orders
    text: "The GM adds an enemy or a hazard. Success pays twice the Credits and Scrap, and failure costs 2 more Morale."
  - name: Casket Malfunction
    text: "One casket will not cool. It starts the mission at 5 Heat, or stays at home to be put right."
  - name: Void Exposure
    text: "The barracks lie too near the Soulstone store. Every pilot gains 1 Taint."
    outcomes: [{ do: taint, by: 1 }]
  - name: Settlement Festival
    text: "There is a feast for the send-off. Each pilot is rid of a Minor wound, and the settlement gains 1 Morale and 1d6×10 Credits."
    outcomes:
      [
        { do: change, what: morale, by: 1 },
        { do: change, what: credits, by: { dice: 1, times: 10 } },
        { do: heal },
      ]
  - name: The Reckoning
    text: "Any faction that the settlement has crossed comes to collect. Pay 5 Scrap and 100 Credits, or fight two caskets, or talk: that needs 5 on a d6, and failure means both."
  - name: Forge-Priest Blessing
    text: "A priest works over one piece of equipment, which from now on has a second copy of one of its cards."
  - name: Desperate Recruitment
    text: "The settlement finds one more pilot, with no Grit and plain gear. They are not ready for this mission."
  - name: Abomination Sighting
    text: "Something large is on the move. The mission has one more abomination, and pays 1 more Scrap if it succeeds."
  - name: Supply Drop
    text: "A cache arrives. Take 2 Scrap and 1d6×10 Credits, or a random piece of common equipment."
  - name: Pilot Rivalry
    text: "Two pilots fall out. On a d6 of 1–2 each starts the mission 1 HP down, on 3–4 each has −1 initiative on it, and on 5–6 they make it up and gain 1 Morale."
    outcomes:
      [
        {
          do: pick,
          count: 2,
          then:
            [
              {
                do: roll,
                bands:
                  [
                    {
                      upTo: 2,
                      then: [{ do: boon, traits: [{ on: missionStart, steps: [{ do: lose, amount: 1 }] }] }],
                    },
                    { upTo: 4, then: [{ do: manual, text: Both have −1 initiative on this mission. }] },
                    { upTo: 6, then: [{ do: morale, by: 1 }] },
                  ],
              },
            ],
        },
      ]
  - name: Elven Omen
    text: "An Elf says something that nobody understands, and leaves. The GM plans one more danger for this mission."
  - name: The Ascension
    text: "A pilot with five scars has passed beyond fear. They retire, to the settlement's lasting gain, or fight on with 1 more SP and no dread of anything."
  - name: Void Surge
    text: "Every Soulstone flares. Each casket starts the mission with 2 Heat, and deals 1 more damage throughout."
    outcomes:
      [
        {
          do: boon,
          traits:
            [{ on: missionStart, steps: [{ do: gain, what: heat, amount: 2 }] }, { modify: damage, by: 1 }],
        },
      ]
  - name: Nightmares
    text: "Nobody sleeps. On this mission each pilot has 1 less Morale, and their first attack deals 1 less damage."
    outcomes: [{ do: boon, morale: -1, traits: [{ modify: damage, by: -1, limit: mission }] }]
  - name: Workshop Fire
    text: "A spark gets into the oil. The settlement loses 2 Scrap and a random piece of equipment."
    outcomes: [{ do: change, what: scrap, by: -2 }, { do: loseEquipment }]
  - name: Dwarven Traders
    text: "A guild caravan sells equipment at half as much again, or makes any piece to order for twice its Scrap."
  - name: Taint Purge
    text: "An inquisitor offers the knife. Each pilot may shed 2 Taint, and takes a wound for it."
  - name: Settlement Expansion
    text: "There are idle hands and spare stone. One building may be raised at half price, if it is begun before the party leaves."
  - name: The End Times
    text: "The sky splits. A d6 says how: 1, the Void assaults the settlement; 2, a pilot dies; 3, every Soulstone bursts; 4, every pilot gains 5 Taint; 5, war brings three missions with no rest; 6, a voice calls, and must be resisted or answered."
