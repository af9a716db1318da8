name: Ossuarium Primary Weapon
kind: weapon
factions: [ossuarium]
prefix: ossuarium
craft: { credits: 50 }
weight: medium
cards:
  bone-scythe-strike:
    name: Bone Scythe Strike
    kind: attack
    copies: 3
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3, onKill: [{ do: recover, amount: 1 }] }
  death-grip:
    name: Death Grip
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 4 }
      - { do: recover, amount: 1 }
  soul-reaper:
    name: Soul Reaper
    kind: attack
    cost: 4
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 5 }
      - { do: recover, amount: 1, if: [{ count: hp, of: target, atLeast: 15 }] }
      - { do: recover, amount: 2, if: [{ count: hp, of: target, atMost: 14 }] }
  corpse-harvest:
    name: Corpse Harvest
    kind: attack
    copies: 2
    cost: 2
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 3 }
      - { do: recover, amount: 3, if: [{ ask: "Did this round see a casket fall 6 hexes away or nearer?" }] }
  drain-essence:
    name: Drain Essence
    kind: attack
    copies: 2
    cost: 3
    target: enemy
    range: 2
    steps:
      - { do: attack, damage: 3 }
      - { do: recover, amount: 1 }
      - { do: manual, text: "Allies do not block this attack." }
  phylactery-strike:
    name: Phylactery Strike
    kind: attack
    cost: 5
    target: enemy
    range: 1
    steps:
      - { do: attack, damage: 6, onKill: [{ do: gain, what: heat, amount: 1 }] }
      - { do: recover, amount: 2 }
