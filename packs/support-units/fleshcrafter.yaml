name: Fleshcrafter
type: support
img: systems/penance/assets/tokens/scalpel-ossuarium.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 8, max: 8 }
  move: 2
  defense: 1
  notes: A surgeon who wastes nothing. Its Essence is counted as Biomass.
  behaviour:
    rank: support
    cards:
      - name: Stitch Wounds
        priority: high
        move: approach
        when: [{ count: range, atMost: 3 }, { count: hp, of: target, atMost: 9 }]
        target: woundedAlly
        steps: [{ do: recover, to: target, amount: 5 }, { do: gain, what: biomass, amount: 1 }]
      - name: Plague Cloud
        priority: high
        when: [{ count: enemies, within: 3, atLeast: 2 }]
        others: { who: enemies, within: 3 }
        steps:
          - do: effect
            to: others
            traits:
              - { modify: defense, by: -1 }
              - { modify: moveCost, by: 1 }
              - { on: turnStart, steps: [{ do: damage, to: self, amount: 2 }] }
            until: endOfNextTurn
            turns: 2
      - name: Harvest Corpse
        move: approach
        when: [{ count: range, atMost: 3 }]
        target: wreck
        steps: [{ do: gain, what: biomass, amount: 3 }, { do: recover, amount: 2 }]
      - name: Inject Blight
        move: approach
        when: [{ count: range, atMost: 4 }]
        range: 2
        steps:
          - do: attack
            damage: 3
            onHit: [{ do: effect, to: target, traits: [{ grant: cannotRecover }], until: endOfNextTurn }]
      - name: Animate Flesh
        priority: critical
        when: [{ count: biomass, atLeast: 5 }]
        steps: [{ do: remove, what: biomass, amount: 5 }]
        summon:
          { unit: Compendium.penance.bestiary.Actor.flesh-abomination, name: Flesh Abomination, count: 1 }
      - name: Preservative Mist
        priority: low
        when: [{ count: enemies, within: 4, atMost: 0 }]
        others: { who: allies, within: 2 }
        steps:
          - { do: effect, to: others, traits: [{ modify: defense, by: 2 }], until: nextTurn }
          - { do: recover, to: others, amount: 1 }
          - { do: gain, what: biomass, amount: 1 }
    orders:
      rally: { name: Rally, move: approach, hexes: 2, steps: [{ do: gain, what: biomass, amount: 1 }] }
      attack:
        name: Attack
        move: approach
        range: 3
        others: { who: enemies, within: 3 }
        steps: [{ do: damage, amount: 2 }, { do: damage, to: others, amount: 2 }]
      defend:
        name: Defend
        steps: [{ do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }]
      hold: { name: Hold, steps: [{ do: gain, what: biomass, amount: 3 }] }
