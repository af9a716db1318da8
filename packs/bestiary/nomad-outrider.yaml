name: Nomad Outrider
type: support
img: systems/penance/assets/tokens/horse-head-nomads.svg
system:
  hp: { value: 15, max: 15 }
  move: 7
  defense: 1
  notes: "Strikes in passing, and is out of reach before you have turned."
  behaviour:
    rank: elite
    dice: true
    cards:
      - name: Hit-and-Run
        priority: high
        copies: 5
        move: flank
        leap: true
        steps: [{ do: attack, damage: 6 }]
        withdraw: 3
      - name: Scavenging Strike
        copies: 3
        move: approach
        leap: true
        steps:
          - do: attack
            damage: 6
            onHit:
              - { do: remove, what: scrap, amount: 1, to: target }
              - { do: gain, what: scrap, amount: 1 }
