name: Salvage Crew
type: support
img: systems/penance/assets/tokens/wrench-nomads.svg
prototypeToken: { disposition: 1 }
system:
  hp: { value: 7, max: 7 }
  move: 4
  defense: 1
  notes: "Strips the fallen, and bolts what it finds to the living."
  behaviour:
    rank: support
    cards:
      - name: Battlefield Salvage
        priority: high
        move: approach
        target: wreck
        steps: [{ do: gain, what: scrap, amount: 1 }]
      - name: Field Repairs
        priority: critical
        move: approach
        when:
          - { count: range, atMost: 3 }
          - { count: hp, of: target, atMost: 14 }
          - { count: scrap, atLeast: 2 }
        target: woundedAlly
        steps:
          - { do: remove, what: scrap, amount: 2 }
          - { do: recover, to: target, amount: 5 }
          - { do: draw, to: target, amount: 1 }
      - name: Improvised Weapon
        move: approach
        when: [{ count: scrap, atLeast: 3 }]
        steps: [{ do: remove, what: scrap, amount: 3 }, { do: attack, damage: 6 }]
      - name: Scrap Armor
        move: approach
        when: [{ count: scrap, atLeast: 2 }]
        target: casket
        steps:
          - { do: remove, what: scrap, amount: 2 }
          - { do: effect, to: target, traits: [{ modify: defense, by: 3 }], until: nextTurn }
      - name: Desperate Salvage
        priority: critical
        when:
          - { count: scrap, atMost: 0 }
          - { count: hp, of: target, atMost: 14 }
          - { count: hp, atLeast: 4 }
        target: woundedAlly
        steps: [{ do: damage, to: self, amount: 3 }, { do: gain, what: scrap, amount: 2 }]
      - { name: Scrap Hoard, priority: low, move: approach, target: ally }
    orders:
      rally: { name: Rally, move: approach, hexes: 4 }
      attack:
        name: Attack
        move: approach
        when: [{ count: scrap, atLeast: 3 }]
        steps: [{ do: remove, what: scrap, amount: 3 }, { do: attack, damage: 6 }]
      defend:
        name: Defend
        steps:
          - { do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }
          - { do: gain, what: scrap, amount: 1 }
      hold: { name: Hold, steps: [{ do: gain, what: scrap, amount: 2 }] }
