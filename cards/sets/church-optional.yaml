name: Church Optional Tactics
kind: tactics
factions: [church]
prefix: optional
cards:
  flagellants-zeal-taint:
    name: Flagellant's Zeal (Taint)
    kind: utility
    cost: 2
    steps:
      - { do: lose, amount: 3 }
      - { do: gain, what: taint, amount: 2 }
      - { do: gain, what: sp, amount: 2 }
  martyrs-endurance:
    name: Martyr's Endurance
    kind: passive
    traits:
      - { on: sacrificed, steps: [{ do: manual, text: "Your pilot's coming Grit check is made at +1." }] }
