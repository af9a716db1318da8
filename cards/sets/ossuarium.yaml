name: Ossuarium
kind: core
factions: [ossuarium]
cards:
  soul-harvest:
    name: Soul Harvest
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, onKill: [{ do: gain, what: soulShards, amount: 3 }] }
  bone-scythe-swing:
    name: Bone Scythe Swing
    kind: attack
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
  death-grasp:
    name: Death Grasp
    kind: attack
    cost: 2
    target: enemy
    range: [2, 5]
    steps:
      - { do: attack, damage: 2 }
  siphon-essence:
    name: Siphon Essence
    kind: attack
    cost: 2
    target: enemy
    range: [2, 4]
    steps:
      - { do: attack, damage: 2, onKill: [{ do: gain, what: soulShards, amount: 2 }] }
  necrotic-touch:
    name: Necrotic Touch
    kind: attack
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 2, onKill: [{ do: gain, what: soulShards, amount: 4 }] }
  soul-rend:
    name: Soul Rend
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4, onKill: [{ do: gain, what: soulShards, amount: 3 }] }
  drain-life:
    name: Drain Life
    kind: attack
    cost: 5
    target: enemy
    range: [2, 6]
    steps:
      - { do: attack, damage: 5, onKill: [{ do: gain, what: soulShards, amount: 4 }] }
  bone-scythe-reap:
    name: Bone Scythe Reap
    kind: attack
    cost: 4
    target: enemy
    range: 1
    others: { who: enemies, within: 1, of: self }
    steps:
      - { do: attack, damage: 3, onKill: [{ do: gain, what: soulShards, amount: 2 }] }
      - { do: attack, to: others, damage: 2, onKill: [{ do: gain, what: soulShards, amount: 2 }] }
  corpse-explosion:
    name: Corpse Explosion
    kind: attack
    cost: 3
    target: enemy
    range: [2, 4]
    others: { who: units, within: 1, of: target }
    steps:
      - { do: attack, damage: 3 }
      - { do: attack, to: others, damage: 3 }
  salvage-protocol:
    name: Salvage Protocol
    kind: utility
    cost: 1
    price: [{ what: soulShards, amount: 3 }]
    steps:
      - { do: recover, amount: 3 }
      - { do: gain, what: taint, amount: 2 }
  emergency-rebuild:
    name: Emergency Rebuild
    kind: utility
    cost: 2
    price: [{ what: soulShards, amount: 5 }]
    steps:
      - { do: recover, amount: 5 }
      - { do: gain, what: taint, amount: 3 }
  corpse-fuel:
    name: Corpse Fuel
    kind: passive
    traits:
      - on: enemyDestroyed
        if: [{ count: range, atMost: 3 }]
        steps: [{ do: gain, what: soulShards, amount: 2 }]
  death-mark:
    name: Death Mark
    kind: utility
    cost: 2
    target: enemy
    range: 6
    steps:
      - do: effect
        to: target
        condition: marked
        until: mission
        traits: [{ on: destroyed, steps: [{ do: gain, to: source, what: soulShards, amount: 2 }] }]
      - { do: manual, text: "Take your mark off any other enemy." }
  grave-pact:
    name: Grave Pact
    kind: attack
    cost: 3
    target: enemy
    range: 6
    steps:
      - { do: lose, amount: 3, fromHand: true }
      - { do: attack, damage: 6, onKill: [{ do: gain, what: soulShards, amount: 4 }] }
  scavenge-wreckage:
    name: Scavenge Wreckage
    kind: utility
    cost: 1
    target: wreck
    range: 4
    steps:
      - { do: gain, what: soulShards, amount: 3 }
      - { do: manual, text: "Take the wreck, which must be an enemy's, off the map." }
  reanimate:
    name: Reanimate
    kind: utility
    cost: 4
    price: [{ what: soulShards, amount: 3 }]
    steps:
      - { do: summon, unit: skeletalMinion, within: 3 }
  phylactery:
    name: Phylactery
    kind: passive
    traits:
      - on: lethal
        if: [{ count: soulShards, atLeast: 5 }]
        limit: mission
        steps:
          - { do: remove, what: soulShards, amount: 5 }
          - { do: recover, amount: 3 }
          - { do: gain, what: taint, amount: 5 }
  deathless-advance:
    name: Deathless Advance
    kind: movement
    cost: 2
    steps:
      - { do: move, hexes: 3 }
      - { do: effect, until: thisTurn, traits: [{ modify: damageCap, by: 5 }] }
  bone-armor:
    name: Bone Armor
    kind: reaction
    steps:
      - { do: reduce, amount: 2 }
  corpse-shield:
    name: Corpse Shield
    kind: passive
    traits:
      - on: enemyDestroyed
        if: [{ count: range, atMost: 3 }]
        steps: [{ do: effect, until: endOfNextTurn, traits: [{ modify: defense, by: 3 }] }]
  taint-purge:
    name: Taint Purge
    kind: utility
    cost: 3
    steps:
      - { do: lose, amount: 4, fromHand: true }
      - { do: remove, what: taint, amount: 4 }
      - { do: effect, until: thisTurn, traits: [{ grant: cannotSpendCounters }] }
