name: Elven Optional Tactics
kind: tactics
factions: [elves]
prefix: optional
cards:
  regeneration-purge:
    name: Regeneration Purge
    ids: [regeneration-purges-taint]
    kind: utility
    cost: 2
    steps:
      - { do: recover, amount: 2 }
      - { do: remove, what: taint, amount: 1 }
