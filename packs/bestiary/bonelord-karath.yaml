name: Bonelord Karath
type: support
img: systems/penance/assets/tokens/crowned-skull-ossuarium.svg
system:
  hp: { value: 50, max: 50 }
  move: 4
  defense: 3
  notes: "Keeps a ledger of the dead, and calls its entries up to fight."
  behaviour:
    rank: boss
    dice: true
    traits: [{ modify: damage, by: { count: kills, each: 1 } }]
    phases:
      - { name: The Leech, at: 34 }
      - { name: The Reckoning, at: 14 }
    rebirth: { name: Resurrection, hp: 15 }
    cards:
      - name: Soul Harvest
        priority: high
        copies: 12
        move: approach
        steps:
          - do: attack
            damage: 10
            onHit: [{ do: gain, to: target, what: taint, amount: 2 }]
            onKill: [{ do: recover, amount: 3 }]
      - {
          name: Raise Dead,
          copies: 8,
          summon: { unit: Compendium.penance.bestiary.Actor.bone-thrall, name: Bone Thrall, count: 3 },
        }
      - name: Bone Armor
        priority: low
        copies: 6
        steps:
          - do: effect
            traits:
              - { modify: defense, by: 3 }
              - { on: attacked, steps: [{ do: gain, to: attacker, what: taint, amount: 1 }] }
            until: nextTurn
      - name: Necrotic Bolt
        priority: high
        copies: 5
        minRange: 4
        range: 8
        steps:
          - do: attack
            damage: 8
            onHit:
              - { do: gain, to: target, what: taint, amount: 2 }
              - do: effect
                to: target
                condition: marked
                traits: [{ modify: incomingDamage, by: 1 }]
                until: endOfNextTurn
      - { name: Advance, priority: low, copies: 5, move: approach }
      - name: Defend
        priority: low
        copies: 4
        steps: [{ do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }]
      - name: Vampiric Strike
        priority: critical
        copies: 4
        phase: 2
        move: approach
        steps:
          - do: attack
            damage: 12
            onHit:
              - { do: gain, to: target, what: taint, amount: 3 }
              - { do: gain, to: target, what: bleed, amount: 1 }
              - { do: recover, amount: 3, if: [{ count: taint, of: target, atLeast: 5 }] }
      - name: Mass Raise Dead
        copies: 2
        phase: 2
        summon: { unit: Compendium.penance.bestiary.Actor.bone-thrall, name: Bone Thrall, count: 6 }
      - name: Corruption Pulse
        copies: 2
        phase: 2
        others: { who: enemies, within: 4 }
        steps:
          - { do: attack, to: others, damage: 6, onHit: [{ do: gain, to: target, what: taint, amount: 2 }] }
      - name: Apocalyptic Harvest
        priority: critical
        copies: 3
        phase: 3
        others: { who: enemies, within: 8 }
        steps:
          - do: attack
            to: others
            damage: 10
            onHit: [{ do: gain, to: target, what: taint, amount: 3 }, { do: recover, amount: 2 }]
      - name: The Ledger's Command
        copies: 3
        phase: 3
        when: [{ count: allies, within: 12, atLeast: 1 }, { count: hp, atMost: 9 }]
        others: { who: allies, within: 12 }
        steps:
          - { do: damage, to: others, amount: 8 }
          - { do: recover, amount: { count: allies, within: 12, each: 3 } }
