name: "Enemy Forces: Hard"
about: What a mission of this difficulty starts from. The swarm is then thinned or swelled to fit the budget.
icon: minions
die: 6
rows:
  - { roll: [1, 2], name: "One boss and a swarm of six", boss: 1, swarm: 6 }
  - { roll: [3, 4], name: "Two elites and a swarm of eight", elite: 2, swarm: 8 }
  - { roll: [5, 6], name: "One boss and two elites", boss: 1, elite: 2 }
