name: Caravan Walker
type: support
img: systems/penance/assets/tokens/spider-bot-nomads.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 18, max: 18 }
  move: 2
  defense: 3
  notes: A six-legged storehouse with a cannon on the roof.
  behaviour:
    rank: support
    cards:
      - name: Supply Drop
        priority: high
        when: [{ count: allies, within: 3, atLeast: 1 }]
        others: { who: allies, within: 3 }
        steps: [{ do: draw, to: others, amount: 2 }, { do: recover, to: others, amount: 3 }]
      - name: Covering Fire
        range: 6
        others: { who: allies, within: 3 }
        steps:
          - { do: attack, damage: 5 }
          - { do: effect, to: others, traits: [{ modify: damage, by: 1 }], until: mission, once: true }
          - { do: damage, to: self, amount: 1 }
      - name: Mobile Fortress
        priority: high
        when: [{ count: allies, within: 3, atLeast: 2 }]
        others: { who: allies, within: 3 }
        steps:
          - { do: effect, traits: [{ modify: defense, by: 2 }], until: nextTurn }
          - { do: effect, to: others, traits: [{ modify: defense, by: 2 }], until: nextTurn }
      - name: Emergency Evacuation
        priority: critical
        when: [{ count: hp, of: target, atMost: 4 }]
        target: woundedAlly
        range: 2
        steps:
          - { do: recover, to: target, amount: 4 }
          - { do: effect, to: target, traits: [{ modify: defense, by: 2 }], until: nextTurn }
      - name: Deploy Cargo
        priority: high
        once: true
        when: [{ count: enemies, within: 6, atLeast: 1 }]
        summon:
          { unit: Compendium.penance.bestiary.Actor.nomad-infantry, name: Nomad Infantry, count: 3, most: 3 }
      - name: Steady Advance
        priority: low
        move: approach
        target: ally
        steps: [{ do: recover, amount: 2 }]
    orders:
      rally: { name: Rally, move: approach, hexes: 2 }
      attack:
        name: Attack
        move: approach
        range: 6
        others: { who: allies, within: 3 }
        steps: [{ do: attack, damage: 5 }, { do: draw, to: others, amount: 1 }]
      defend:
        name: Defend
        steps: [{ do: effect, traits: [{ modify: defense, by: 4 }], until: nextTurn }]
      hold: { name: Hold, steps: [{ do: recover, amount: 5 }] }
