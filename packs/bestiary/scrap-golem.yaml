name: Scrap Golem
type: support
img: systems/penance/assets/tokens/robot-golem-raider.svg
system:
  hp: { value: 20, max: 20 }
  move: 3
  defense: 4
  notes: "It was told to guard this place, and nobody has told it anything since."
  behaviour:
    rank: elite
    dice: true
    cards:
      - name: Hydraulic Punch
        priority: high
        copies: 6
        move: approach
        steps: [{ do: attack, damage: 8, traits: [{ modify: componentDamage, by: 1 }] }]
      - name: Defensive Stance
        priority: low
        copies: 4
        steps:
          - do: effect
            traits:
              - { modify: defense, by: 3 }
              - { on: attacked, if: [{ is: melee }], steps: [{ do: damage, to: attacker, amount: 4 }] }
            until: nextTurn
      - name: Repair Subroutine
        copies: 3
        when: [{ count: hp, atMost: 9 }]
        steps: [{ do: recover, amount: 3 }]
      - name: Ram
        copies: 2
        move: approach
        hexes: 4
        steps: [{ do: attack, damage: 6, onHit: [{ do: push, hexes: 1 }] }]
      - name: Overload
        priority: critical
        copies: 2
        move: approach
        when: [{ count: hp, atMost: 4 }]
        steps: [{ do: attack, damage: 14 }, { do: damage, to: self, amount: 3 }]
      - name: Summon Drones
        copies: 2
        once: true
        summon: { unit: Compendium.penance.bestiary.Actor.scrap-drone, name: Scrap Drone, count: 2, most: 2 }
      - name: Shutdown
        priority: low
        when: [{ count: enemies, within: 6, atMost: 0 }, { count: hp, atMost: 19 }]
        steps: [{ do: recover, amount: 5 }]
