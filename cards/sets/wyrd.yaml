name: Wyrd Conclave
kind: core
factions: [wyrd]
cards:
  bargain-struck:
    name: Bargain Struck
    kind: passive
    traits:
      - { on: turnStart, steps: [{ do: gain, what: bargain, amount: 1 }] }
  stolen-face:
    name: Stolen Face
    kind: utility
    price: [{ what: bargain, amount: 3 }]
    target: enemy
    range: 6
    steps:
      - do: manual
        text: "The target shows you what it holds, and gives up the card that you pick. You can use it during this turn. Destroy the target before the mission ends, and the card joins your deck for good."
  reality-fracture:
    name: Reality Fracture
    kind: utility
    price: [{ what: bargain, amount: 4 }]
    limit: mission
    steps:
      - do: manual
        text: "The GM undoes all that has happened since your turn began. An attacker who provoked this takes 3."
  impossible-geometry:
    name: Impossible Geometry
    kind: passive
    traits:
      - on: missionStart
        steps:
          - do: manual
            text: "Enemies do not block your way, and nothing reacts to your moves."
      - { grant: surefooted }
  fae-bargain:
    name: Fae Bargain
    kind: attack
    cost: 2
    target: enemy
    range: 8
    steps:
      - {
          do: discard,
          to: target,
          amount: 2,
          if: [{ ask: "Does the target give up 2 cards that it holds?" }],
        }
      - do: attack
        damage: 5
        traits: [{ modify: damage, by: -3, if: [{ ask: "Does the target give up 2 cards that it holds?" }] }]
  mirror-self:
    name: Mirror Self
    kind: utility
    price: [{ what: bargain, amount: 5 }]
    steps:
      - do: manual
        text: "Place a double in your hex. It has 1 HP, and moves and attacks on your turn, for no damage. Enemies do not know which of you is real. It fades after 3 turns."
  price-paid:
    name: Price Paid
    kind: passive
    traits:
      - on: lethal
        if: [{ count: bargain, atLeast: 1 }]
        steps:
          - { do: recover, amount: { count: bargain, each: 3 } }
          - { do: remove, what: bargain, amount: all }
  shimmer-step:
    name: Shimmer Step
    kind: attack
    cost: 2
    boost: [{ what: bargain, amount: 2 }]
    target: enemy
    range: 1
    steps:
      - { do: move, hexes: 8, teleport: true }
      - { do: attack, damage: 4 }
      - { do: move, hexes: 8, teleport: true, if: [{ is: boosted }] }
      - { do: attack, damage: 4, if: [{ is: boosted }] }
  fae-curse:
    name: Fae Curse
    kind: attack
    cost: 3
    target: enemy
    range: 6
    steps:
      - do: attack
        damage: 2
        onHit:
          - { do: effect, to: target, condition: cursed, until: mission }
          - do: manual
            text: "Its allies draw 1 fewer too while 3 hexes from it or nearer. The curse lifts once it destroys one of the Wyrd."
  deal-with-the-devil:
    name: Deal with the Devil
    kind: utility
    steps:
      - { do: gain, what: bargain, amount: 5 }
      - { do: draw, amount: 3 }
      - do: effect
        until: endOfNextTurn
        traits: [{ on: turnStart, steps: [{ do: remove, what: sp, amount: all }] }]
      - { do: manual, text: "Your second turn from now is as usual, and on the third you again have no SP." }
