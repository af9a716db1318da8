name: Skills, Tier 3
about: The signature of a pilot's faction, at 1,000 XP.
icon: rank-3
rows:
  - name: Martyrdom
    faction: church
    text: Pays for a miracle in advance.
  - name: Fortress Stance
    faction: dwarves
    text: Becomes a feature of the landscape.
  - name: Undying Will
    faction: ossuarium
    text: Has had practice at getting up.
    traits:
      - { "on": lethal, limit: mission, steps: [{ do: recover, amount: 10, regardless: true }] }
  - name: Thornvine Mastery
    faction: elves
    text: Their cuts do not close.
    traits:
      - { grant: doubleBleed }
  - name: Reality Fracture
    faction: wyrd
    text: Folds the field, and steps across the crease.
  - name: Scavenger's Luck
    faction: nomads
    text: Is first to every wreck.
    traits: []
  - name: Bribe Master
    faction: exchange
    text: Knows what the other side is paid.
  - name: Adaptive Evolution
    faction: vestige
    text: Grows back what was torn off.
  - name: Hive Mind Link
    faction: emergent
    text: Thinks in several bodies.
    traits:
      - {
          "on": missionStart,
          steps: [{ do: manual, text: Allied support units within 3 hexes add 1 to their behaviour rolls. }],
        }
  - name: Volcanic Fury
    faction: crucible
    text: Lets the furnace out through the blade.
