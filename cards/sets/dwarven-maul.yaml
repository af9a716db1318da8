name: Dwarven Maul
kind: weapon
factions: [dwarves]
cards:
  hammer-strike:
    name: Hammer Strike
    kind: attack
    copies: 3
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5, traits: [{ modify: ignoreDefense, by: 1 }] }
  ground-slam:
    name: Ground Slam
    kind: attack
    copies: 3
    cost: 4
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self, max: 2 }
    steps:
      - { do: attack, damage: 4 }
      - { do: attack, to: others, damage: 4 }
  crushing-blow:
    name: Crushing Blow
    ids: [crushing-blow-dmg]
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, onHit: [{ do: manual, text: "A Critical destroys the component struck." }] }
  runic-smash:
    name: Runic Smash
    kind: attack
    copies: 2
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6 }
      - { do: gain, what: runes, amount: 1 }
  earthquake:
    name: Earthquake
    kind: attack
    cost: 5
    others: { who: enemies, within: 2, of: self }
    steps:
      - { do: attack, to: others, damage: 4 }
  anvil-breaker:
    name: Anvil Breaker
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 7 }
      - { do: effect, until: thisTurn, traits: [{ grant: cannotMove }] }
