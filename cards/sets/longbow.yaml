name: Longbow
kind: weapon
factions: [elves]
twoHanded: true
craft: { scrap: 3 }
weight: light
cards:
  rapid-fire:
    name: Rapid Fire
    kind: attack
    cost: 1
    target: enemy
    range: [2, 5]
    steps:
      - { do: attack, damage: 2 }
  aimed-shot:
    name: Aimed Shot
    kind: attack
    cost: 3
    target: enemy
    range: [3, 8]
    steps:
      - { do: attack, damage: 5 }
  volley:
    name: Volley
    kind: attack
    cost: 4
    target: enemy
    range: [3, 6]
    others: { who: enemies, within: 6, of: self, max: 2 }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
      - { do: manual, text: "None may be nearer than 3 hexes." }
  pierce-shot:
    name: Pierce Shot
    kind: attack
    cost: 3
    target: enemy
    range: [2, 6]
    steps:
      - do: attack
        damage: 4
        traits: [{ grant: armourPiercing }]
        onHit: [{ do: gain, to: target, what: bleed, amount: 1 }]
