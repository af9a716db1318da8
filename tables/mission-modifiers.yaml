name: Mission Modifiers
about: One generated mission in six has one of these.
icon: uncertainty
die: 6
rows:
  - name: Reinforcements
    text: "1d3 more of the swarm arrive in rounds 3, 6 and 9."
    waves: [3, 6, 9]
  - name: Elite Commander
    text: "The strongest enemy leads, and hits 1 more easily. The others have +1 Defense while it stands."
    commander: { own: [{ modify: targetNumber, by: -1 }], others: [{ modify: defense, by: 1 }] }
  - name: Hazardous Terrain
    text: "The GM strews the map with ground that slows and burns."
  - name: Ambush
    text: "The enemy is waiting, and every pilot loses their first turn."
    outcomes: [{ do: boon, bar: ambushed }]
  - name: Mixed Factions
    text: "The GM rolls a second faction, and draws some of the enemies from it."
  - name: Special Objective
    text: "Killing will not be enough. The GM names someone to save, a place to hold for five rounds, or a thing to destroy."
