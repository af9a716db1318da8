name: Settlement Events
about: What befalls the settlement in the third step of its phase.
icon: village
die: 100
rows:
  - roll: [1, 5]
    name: Catastrophe
    text: Raiders break in, and the players give up one building. Unless the next mission is spent defending the walls, 2d6 Population are lost as well.
  - roll: [6, 15]
    name: Harsh Winter
    text: Fuel and food cost twice what they should, so upkeep is paid a second time. On a d6 of 1–2 the cold takes 1d6 Population.
    outcomes:
      - { do: upkeep }
      - do: roll
        bands: [{ upTo: 2, then: [{ do: change, what: population, by: { dice: 1, times: -1 } }] }]
  - roll: [16, 25]
    name: Sickness
    text: A fever goes from door to door. It takes 1d6 Population, and leaves one pilot with a Minor wound.
    outcomes:
      - { do: change, what: population, by: { dice: 1, times: -1 } }
      - { do: pick, count: 1, then: [{ do: wound, minor: true }] }
  - roll: [26, 40]
    name: Quiet Days
    text: For once, nothing goes wrong.
    outcomes: []
  - roll: [41, 55]
    name: Traveling Merchant
    text: A wagon stops at the gate. For this phase pilots can trade without a Market, and Scrap fetches 10 Credits more.
    outcomes: [{ do: open, what: merchant }]
  - roll: [56, 65]
    name: New Arrivals
    text: Strangers ask to be let in, and add 1d6 Population. On a d6 of 6, one of them can drive a casket.
    outcomes:
      - { do: change, what: population, by: { dice: 1 } }
      - do: roll
        bands:
          - { upTo: 5, then: [] }
          - { upTo: 6, then: [{ do: manual, text: "Make a new pilot, who may join the roster." }] }
  - roll: [66, 75]
    name: Festival
    text: The lamps burn all night. The settlement and every pilot gain 1 Morale.
    outcomes: [{ do: change, what: morale, by: 1 }, { do: morale, by: 1 }]
  - roll: [76, 85]
    name: Discovery
    text: Diggers open an old vault, with 2 Scrap and 1d6×10 Credits in it. On a d6 of 5–6 it also holds a relic, from the Rare table.
    outcomes:
      - { do: change, what: scrap, by: 2 }
      - { do: change, what: credits, by: { dice: 1, times: 10 } }
      - { do: roll, bands: [{ upTo: 4, then: [] }, { upTo: 6, then: [{ do: loot, table: rare-loot }] }] }
  - roll: [86, 92]
    name: Faction Envoy
    text: Someone rides in under another faction's colours. The GM decides whether they bring a bargain, a pact or a task.
  - roll: [93, 97]
    name: Breakthrough
    text: The masons find a better way. The next building costs half.
    outcomes: [{ do: open, what: cheapBuilding }]
  - roll: [98, 99]
    name: Engine Pulse
    text: The Engine shudders, and everyone feels it. The settlement loses 1 Morale, and each pilot gains 1 Taint unless 1d6 + Grit makes 4.
    outcomes:
      - { do: change, what: morale, by: -1 }
      - { do: each, then: [{ do: roll, save: true, bands: [{ upTo: 3, then: [{ do: taint, by: 1 }] }] }] }
  - roll: 100
    name: Secret Revealed
    text: A hidden place, person or mission comes to light. The GM says which.
