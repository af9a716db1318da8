name: Dwarven Optional Tactics
kind: tactics
factions: [dwarves]
prefix: optional
cards:
  stone-endurance-boost:
    name: Stone Endurance Boost
    kind: utility
    cost: 1
    steps:
      - { do: manual, text: "Your pilot makes every Grit check at +1 from now until the mission ends." }
      - { do: gain, what: heat, amount: 1 }
