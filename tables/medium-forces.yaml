name: "Enemy Forces: Medium"
about: What a mission of this difficulty starts from. The swarm is then thinned or swelled to fit the budget.
icon: minions
die: 6
rows:
  - { roll: [1, 2], name: "Two elites and a swarm of six", elite: 2, swarm: 6 }
  - { roll: [3, 4], name: "One elite and a swarm of ten", elite: 1, swarm: 10 }
  - { roll: [5, 6], name: "Three elites", elite: 3 }
