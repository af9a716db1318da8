name: The Iron Saint
type: support
img: systems/penance/assets/tokens/angel-outfit-church.svg
system:
  hp: { value: 40, max: 40 }
  move: 3
  defense: 4
  notes: "Sister Vex, sealed in the casket that they call the Confessional. Her deck is her HP: the more of it that she loses, the worse what is left. Her front turns most blades, and her back does not."
  behaviour:
    rank: boss
    dice: true
    cardsATurn: 3
    deckIsHp: true
    phases:
      - { name: The Flagellant, at: 24 }
      - { name: The Martyr, at: 14 }
      - { name: The Hollow, at: 7 }
    rebirth: { name: Absolution Denied, hp: 15 }
    cards:
      - { name: Zealous Strike, copies: 10, move: approach, hexes: 2, steps: [{ do: attack, damage: 6 }] }
      - name: Advance and Condemn
        copies: 6
        move: approach
        hexes: 3
        steps: [{ do: attack, damage: 4 }]
      - name: Defensive Scripture
        copies: 4
        steps:
          - do: effect
            traits:
              - { modify: defense, by: 3 }
              - { on: attacked, steps: [{ do: gain, to: attacker, what: taint, amount: 1 }] }
            until: nextTurn
            once: true
      - { name: Martyrdom Protocol, copies: 5, steps: [{ do: recover, amount: 3 }] }
      - name: Taint Pulse
        copies: 5
        others: { who: enemies, within: 3 }
        save: taint
        steps: [{ do: gain, to: others, what: taint, amount: 2 }]
      - { name: Righteous Advance, copies: 5, move: approach, hexes: 4 }
      - name: Shield of Faith
        copies: 5
        steps:
          - do: effect
            traits:
              - { modify: reduction, by: 4 }
              - on: attacked
                if: [{ count: amount, atMost: 0 }]
                steps: [{ do: damage, to: attacker, amount: 4 }]
            until: nextTurn
            once: true
      - name: Blood for Absolution
        phase: 2
        move: approach
        steps:
          - { do: damage, to: self, amount: 2 }
          - { do: attack, damage: 10, traits: [{ modify: ignoreDefense, by: 2 }] }
      - name: Chains of Penance
        phase: 2
        target: mostTainted
        range: 30
        steps:
          - do: effect
            to: target
            traits: [{ grant: cannotMove }, { on: turnStart, steps: [{ do: damage, to: self, amount: 6 }] }]
            until: endOfNextTurn
          - { do: manual, text: The target may discard 3 cards to be spared the damage. }
      - name: Scripture Storm
        phase: 2
        others: { who: enemies }
        steps:
          - { do: attack, to: others, damage: 4 }
          - do: effect
            traits:
              - { modify: reduction, by: 4 }
              - on: attacked
                if: [{ count: amount, atMost: 0 }]
                steps: [{ do: damage, to: attacker, amount: 4 }]
            until: nextTurn
            once: true
      - name: Divine Wrath
        phase: 2
        steps:
          - do: effect
            traits:
              - on: damaged
                if: [{ count: amount, atLeast: 5 }]
                steps: [{ do: damage, to: attacker, amount: 8 }]
            until: nextTurn
            once: true
      - name: Invoke the Engine
        phase: 2
        summon:
          {
            unit: Compendium.penance.bestiary.Actor.corrupted-penitent,
            name: Corrupted Penitent,
            count: 1,
            most: 2,
          }
      - name: Final Sacrament
        phase: 3
        when: [{ count: hp, of: target, atMost: 10 }]
        target: weakest
        range: 30
        steps:
          - { do: attack, damage: 12 }
          - { do: manual, text: The target may discard 5 cards in place of the hit. }
      - name: Taint Nova
        phase: 3
        others: { who: enemies }
        steps: [{ do: gain, to: others, what: taint, amount: 3 }, { do: recover, amount: 5 }]
      - name: Unyielding Faith
        phase: 3
        steps: [{ do: effect, traits: [{ modify: reduction, by: 3 }], until: nextTurn }]
      - name: Martyrdom Ascension
        phase: 3
        steps:
          - { do: damage, to: self, amount: 3 }
          - { do: effect, traits: [{ modify: damage, by: 2 }], until: mission }
      - name: Judgement
        phase: 3
        others: { who: enemies }
        steps:
          - do: attack
            to: others
            damage: 6
            traits: [{ modify: damage, by: 4, if: [{ count: taint, of: target, atLeast: 3 }] }]
      - name: The Final Confession
        phase: 4
        others: { who: enemies, within: 5 }
        steps: [{ do: attack, to: others, damage: 10 }, { do: damage, to: self, amount: 5 }]
      - name: Void Embrace
        phase: 4
        others: { who: enemies }
        steps:
          - { do: gain, to: others, what: taint, amount: 5 }
          - { do: manual, text: The GM plays the next turn of any casket that now has 10 Taint or more. }
