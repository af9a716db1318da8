name: Mercenary
type: support
img: systems/penance/assets/tokens/swordman-raider.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 3
  defense: 0
  notes: Hired by the Exchange for the rest of the mission.
  behaviour:
    rank: support
    cards:
      - { name: Strike, move: approach, steps: [{ do: attack, damage: 3 }] }
