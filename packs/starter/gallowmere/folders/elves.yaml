name: Elven crew
type: Actor
color: "#2c5c33"
sort: 4
flags:
  penance:
    player: 4
