name: Gallowmere Abbey
journal: gallowmere
width: 1501
height: 1100
background:
  src: systems/penance/assets/maps/gallowmere.svg
thumb: systems/penance/assets/maps/gallowmere.svg
backgroundColor: "#131014"
grid: { color: "#000000", alpha: 0.3 }
# A hex is [column, row], counted from 0. Rotation 0 faces south, and grows clockwise.
tokens:
  - { actor: last-vigil, hex: [8, 3], rotation: 0 }
  - { actor: anvils-oath, hex: [6, 2], rotation: 0 }
  - { actor: patient-grave, hex: [8, 1], rotation: 0 }
  - { actor: winter-briar, hex: [4, 2], rotation: 300 }
  - { actor: toll-reaver, hex: [8, 6], rotation: 180 }
  - { actor: carrion-runner, hex: [13, 7], rotation: 120 }
  - { actor: rift-hound, hex: [3, 7], rotation: 240 }
  - { actor: bellringer, hex: [8, 8], rotation: 180 }
terrain:
  map: |
    . . . . . . . . . . . W . W . . .
    . ~ ~ ~ T . . . . . . . . . W . T
    . ~ ~ . . . . . . . . . f . b . .
    T . . . T . . . . . . . . . . X .
    X X . X . X . . . . . X . X . . X
    . . X . X . X . . . X . X . . . .
    T b . b b . . . . . . r . b . . T
    . b b b . . . . . . . r r . . . .
    . b b . . r O . . . O . . . . . T
    . b b b . . . . b . . . . . . . .
    . . b T . . O . . . O r . T T . T
  key:
    X: { name: The rift, terrain: taintPool, level: -2 }
    "~": { name: The mere, terrain: water }
    T: { name: Trees, terrain: forest }
    b: { name: "Graves, boulders and crates", terrain: barricade }
    W: { name: The tent and the wagon, terrain: barricade, cover: heavy }
    r: rubble
    O: { name: Pillars, terrain: pillar }
    f: { name: The campfire, terrain: fire }
  walls:
    - [600, 690, 450, 690, 450, 810]
    - [450, 890, 450, 1100]
    - [900, 690, 985, 690]
    - [1050, 760, 1050, 800]
    - [1050, 890, 1050, 1100]
