name: Corrupted Penitent
type: support
img: systems/penance/assets/tokens/hooded-figure-void.svg
system:
  hp: { value: 10, max: 10 }
  move: 4
  defense: 1
  notes: "One of the Iron Saint's congregation, called back to serve."
  behaviour:
    rank: swarm
    dice: true
    lastAct:
      name: Last Breath
      others: { who: enemies, within: 2 }
      steps: [{ do: gain, to: others, what: taint, amount: 1 }]
    cards:
      - { name: Shambling Advance, priority: low, copies: 6, move: approach }
      - name: Corrupted Strike
        copies: 4
        move: approach
        steps: [{ do: attack, damage: 4, onHit: [{ do: gain, to: target, what: taint, amount: 1 }] }]
