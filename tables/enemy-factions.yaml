name: Enemy Factions
about: Whom a generated mission is against.
icon: crossed-swords
die: 12
rows:
  - name: Church of Absolution
    text: They bleed themselves to hit harder, and never give ground.
    pool:
      swarm: { name: Corrupted Villager, hp: 5 }
      elite: { name: Church Zealot, hp: 18 }
      boss: { name: Bonelord Karath, hp: 50 }
  - name: Dwarven Forge-Guilds
    text: Slow, and harder to hurt with every rune.
    pool:
      swarm: { name: Scrap Drone, hp: 4 }
      elite: { name: Dwarven Ironclad, hp: 22 }
      boss: { name: Scrap Golem, hp: 20 }
  - name: Elven Verdant Covenant
    text: They cut, withdraw, and wait for the bleeding to tell.
    pool:
      swarm: { name: Tainted Wolf Pack, hp: 5 }
      elite: { name: Elven Verdant Stalker, hp: 16 }
      boss: { name: Engine Wraith, hp: 12 }
  - name: The Exchange
    text: They drain what a casket runs on, and charge interest.
    pool:
      swarm: { name: Scrap Drone, hp: 4 }
      elite: { name: Exchange Enforcer, hp: 20 }
      boss: { name: Rogue Casket, hp: 44 }
  - name: Nomad Collective
    text: Too fast to pin down, and gone with whatever falls off.
    pool:
      swarm: { name: Tainted Wolf Pack, hp: 5 }
      elite: { name: Nomad Outrider, hp: 15 }
      boss: { name: Exiled Nomad Casket, hp: 40 }
  - name: Vestige Bloodlines
    text: They carry Taint and sickness, and burst to spread them.
    pool:
      swarm: { name: Corrupted Villager, hp: 5 }
      elite: { name: Blighted Plague Bearer, hp: 18 }
      boss: { name: Tainted Leviathan, hp: 40 }
  - name: Crucible Packs
    text: The worse they are hurt, the harder they swing.
    pool:
      swarm: { name: Tainted Ogre, hp: 25 }
      elite: { name: Crucible Pact Berserker, hp: 24 }
      boss: { name: Blood-Fueled Rogue Casket, hp: 50 }
  - name: Tainted Creatures
    text: What is left of the wildlife, in great numbers.
    pool:
      swarm: { name: Tainted Rat Swarm, hp: 3 }
      elite: { name: Tainted Ogre, hp: 25 }
      boss: { name: Tainted Leviathan, hp: 40 }
  - name: Bandits
    text: Ordinary people who want the party's salvage.
    pool:
      swarm: { name: Bandit Raider, hp: 15 }
      elite: { name: Bandit Captain, hp: 20 }
      boss: { name: Rogue Casket, hp: 44 }
  - name: Rogue Caskets
    text: Pilots like these, who know the same tricks.
    pool:
      swarm: { name: Scrap Drone, hp: 4 }
      elite: { name: Rogue Casket, hp: 44 }
      boss: { name: Rogue Casket, hp: 44 }
  - name: Automata
    text: Machines that follow old orders, and take no Taint.
    pool:
      swarm: { name: Scrap Drone, hp: 4 }
      elite: { name: Engine Wraith, hp: 12 }
      boss: { name: Scrap Golem, hp: 20 }
  - name: Anomalous Entity
    text: Something that should not be. The GM chooses what.
