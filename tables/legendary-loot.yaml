name: Legendary Loot
about: One or two of these are enough for a campaign. The table plays each of them.
icon: crown
die: 6
rows:
  - roll: 1
    name: Theslar's Locket
    text: "Theslar's voice lives in it, and reckons the odds for its bearer, who gains 1 Taint a mission."
    value: 1000
  - roll: 2
    name: Soulstone Heart
    text: "It beats in place of a pilot's own. They have 1 more SP and 2 Taint a mission, and will never age or sicken."
  - roll: 3
    name: Aberrant Casket Core
    text: "It remakes a casket as an Aberrant, with all of that kind's powers and 5 Taint."
    value: 800
  - roll: 4
    name: Crown of Absolon
    text: "Its wearer has 3 less Taint and 2 more SP, and allies within 3 hexes add 1 to every roll. The Church claims them as its champion."
  - roll: 5
    name: Worldheart Seed
    text: "Planted in a living grove, it takes five missions to grow. Then the party sheds 5 Taint and moves a hex further, and the settlement gains 5 Morale."
  - roll: 6
    name: The Ebon Ledger
    text: "Thresh's book of souls lets its keeper strike his pacts. The dead will not stop coming for it."
    value: 1500
