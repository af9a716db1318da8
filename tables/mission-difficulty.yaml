name: Mission Difficulty
about: The first roll for a generated mission, which sets how many HP of enemies it has.
icon: weight-scale
die: 6
rows:
  - { roll: [1, 2], name: Easy, text: 30–40 HP of enemies., least: 30, most: 40, forces: easy-forces }
  - { roll: [3, 4], name: Medium, text: 50–70 HP of enemies., least: 50, most: 70, forces: medium-forces }
  - { name: Hard, text: 80–100 HP of enemies., least: 80, most: 100, forces: hard-forces }
  - { name: Deadly, text: 120 HP of enemies or more., least: 120, forces: deadly-forces }
