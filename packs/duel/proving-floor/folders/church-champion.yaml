name: Church champion
type: Actor
color: "#7d2124"
sort: 6
