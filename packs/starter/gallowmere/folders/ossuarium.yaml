name: Ossuarium crew
type: Actor
color: "#55524a"
sort: 3
flags:
  penance:
    player: 3
