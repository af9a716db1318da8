name: Guild champion
type: Actor
color: "#284d75"
sort: 7
