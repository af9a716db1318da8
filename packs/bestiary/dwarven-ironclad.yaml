name: Dwarven Ironclad
type: support
img: systems/penance/assets/tokens/dwarf-helmet-dwarves.svg
system:
  hp: { value: 22, max: 22 }
  move: 3
  defense: 3
  notes: "Gathers runes with every blow, and spends them on the ground beneath you."
  behaviour:
    rank: elite
    dice: true
    cards:
      - name: Forge-Hammer Strike
        priority: high
        copies: 6
        move: approach
        steps:
          - { do: attack, damage: 8, traits: [{ modify: ignoreDefense, by: 2 }] }
          - { do: gain, what: runes, amount: 1 }
      - name: Runic Shield
        priority: low
        copies: 4
        steps: [{ do: effect, traits: [{ modify: defense, by: 3 }], until: nextTurn }]
      - name: Stone Endurance
        copies: 3
        when: [{ count: hp, atMost: 21 }]
        steps: [{ do: recover, amount: 2 }, { do: gain, what: runes, amount: 1 }]
      - name: Earthquake Stomp
        priority: critical
        copies: 3
        when: [{ count: runes, atLeast: 2 }]
        others: { who: enemies, within: 2 }
        steps: [{ do: attack, to: others, damage: 6 }, { do: remove, what: runes, amount: all }]
      - name: Defensive Stance
        priority: low
        copies: 3
        steps:
          - do: effect
            traits:
              - { modify: defense, by: 4 }
              - { on: attacked, if: [{ is: melee }], steps: [{ do: damage, to: attacker, amount: 6 }] }
            until: nextTurn
      - { name: Advance, priority: low, copies: 3, move: approach }
