name: Supply Caravan
type: support
img: systems/penance/assets/tokens/old-wagon-plain.svg
system:
  hp: { value: 40, max: 40 }
  move: 2
  defense: 2
  notes: "Grain and medicine on six wheels. It keeps to the road, and cannot fight."
  behaviour:
    immovable: true
    blocksSight: true
    inert: true
