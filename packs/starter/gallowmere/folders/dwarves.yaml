name: Dwarven crew
type: Actor
color: "#284d75"
sort: 2
flags:
  penance:
    player: 2
