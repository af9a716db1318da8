name: Wyrd Glamours
kind: secondary
factions: [wyrd]
prefix: wyrd
cards:
  fae-mirror:
    name: Fae Mirror
    kind: utility
    copies: 2
    cost: 1
    boost: [{ what: bargain, amount: 1 }]
    steps:
      - do: manual
        text: "Place a double in your hex. It has 1 HP, and moves and attacks on your turn, for no damage. Enemies do not know which of you is real. It fades after 2 turns."
      - { do: manual, text: "You have two doubles.", if: [{ is: boosted }] }
  bargain-siphon:
    name: Bargain Siphon
    kind: reaction
    steps:
      - { do: reduce, amount: all, if: [{ ask: "Does the attacker take the bargain?" }] }
      - { do: guardComponent, amount: all, if: [{ ask: "Does the attacker take the bargain?" }] }
      - { do: gain, what: bargain, amount: 2, if: [{ ask: "Does the attacker take the bargain?" }] }
  shimmer-veil:
    name: Shimmer Veil
    kind: utility
    cost: 2
    boost: [{ what: bargain, amount: 1 }]
    steps:
      - do: effect
        condition: veiled
        until: nextTurn
        traits:
          - { grant: untargetable }
          - { on: hit, steps: [{ do: clear, condition: veiled }] }
          - { on: miss, steps: [{ do: clear, condition: veiled }] }
        if: [{ is: boosted, not: true }]
      - { do: effect, condition: veiled, until: nextTurn, if: [{ is: boosted }] }
  reality-shard:
    name: Reality Shard
    kind: attack
    cost: 2
    target: enemy
    range: 4
    steps:
      - do: attack
        damage: 2
        onHit:
          - { do: zone, to: target, rounds: 3 }
          - { do: manual, text: "An enemy there is at −1 on whatever it does." }
  temporal-loop:
    name: Temporal Loop
    kind: utility
    cost: 3
    steps:
      - do: manual
        text: "Hold back the next hit on you during this turn. When your next turn starts, deal it to an enemy up to 6 hexes away."
