name: "Enemy Forces: Easy"
about: What a mission of this difficulty starts from. The swarm is then thinned or swelled to fit the budget.
icon: minions
die: 6
rows:
  - { roll: [1, 2], name: "A swarm of ten", swarm: 10 }
  - { roll: [3, 4], name: "One elite and a swarm of eight", elite: 1, swarm: 8 }
  - { roll: [5, 6], name: "A swarm of six", swarm: 6 }
