name: "Enemy Forces: Deadly"
about: What a mission of this difficulty starts from. The swarm is then thinned or swelled to fit the budget.
icon: minions
die: 6
rows:
  - { roll: [1, 2], name: "One boss, three elites and a swarm of six", boss: 1, elite: 3, swarm: 6 }
  - { roll: [3, 4], name: "Two bosses and a swarm of ten", boss: 2, swarm: 10 }
  - { roll: 5, name: "Four elites and a swarm of twelve", elite: 4, swarm: 12 }
  - { roll: 6, name: "An anomalous entity" }
