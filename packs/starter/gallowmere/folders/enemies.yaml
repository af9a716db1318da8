name: Gallowmere enemies
type: Actor
color: "#45246a"
sort: 5
