name: Thornvine Snare
type: support
img: systems/penance/assets/tokens/thorny-vine-elves.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 4, max: 4 }
  move: 0
  defense: 2
  notes: "Sprouts from three seeds, and holds whatever stands beside it."
  behaviour:
    rank: support
    immovable: true
    reminders: [It withers after 3 turns.]
    cards:
      - name: Root and Drain
        steps:
          - { do: damage, amount: 2 }
          - { do: effect, to: target, condition: slowed, until: endOfNextTurn }
