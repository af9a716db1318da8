name: Church crew
type: Actor
color: "#7d2124"
sort: 1
flags:
  penance:
    player: 1
