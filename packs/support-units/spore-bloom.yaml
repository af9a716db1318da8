name: Spore Bloom
type: support
img: systems/penance/assets/tokens/spotted-mushroom-elves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 3, max: 3 }
  move: 0
  defense: 1
  notes: "Swells for a round, and then bursts over friend and foe."
  behaviour:
    rank: support
    immovable: true
    cards:
      - name: Delayed Explosion
        priority: critical
        others: { who: all, within: 1 }
        steps: [{ do: damage, to: others, amount: 3 }, { do: damage, to: self, amount: 9 }]
