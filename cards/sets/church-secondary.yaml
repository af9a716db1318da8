name: Church Wards
kind: secondary
factions: [church]
prefix: church
cards:
  martyr-shield:
    name: Martyr Shield
    kind: reaction
    copies: 2
    cost: 1
    target: ally
    range: 3
    steps:
      - { do: redirect }
      - { do: reduce, amount: 2 }
  penance-rune:
    name: Penance Rune
    kind: passive
    copies: 2
    traits:
      - on: sacrificed
        steps: [{ do: effect, until: mission, once: true, traits: [{ modify: targetNumber, by: -1 }] }]
  faith-armor:
    name: Faith Armor
    kind: reaction
    copies: 2
    limit: turn
    steps:
      - { do: reduce, amount: 2 }
