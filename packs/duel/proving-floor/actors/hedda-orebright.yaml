name: Hedda Orebright
type: pilot
img: systems/penance/assets/icons/dwarf-helmet.svg
folder: guild-champion
system:
  faction: dwarves
  casket: Actor.fair-measure
  piloting: 1
  notes: |
    The guild's assayer. She stamped every ingot herself, and takes the complaint personally.
