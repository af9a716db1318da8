name: Bramble Sentinel
type: support
img: systems/penance/assets/tokens/vines-elves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 6, max: 6 }
  move: 0
  defense: 3
  notes: Sprouts from four seeds into a living wall.
  behaviour:
    rank: support
    immovable: true
    blocksSight: true
    reminders: [It withers after 2 turns.]
    cards:
      - name: Protective Growth
        others: { who: allies, within: 2 }
        steps: [{ do: effect, to: others, traits: [{ modify: defense, by: 1 }], until: nextTurn }]
