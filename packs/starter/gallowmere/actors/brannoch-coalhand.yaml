name: Brannoch Coalhand
type: pilot
img: systems/penance/assets/icons/dwarf-face.svg
folder: dwarves
system:
  faction: dwarves
  casket: Actor.anvils-oath
  missions: 12
  severeInjuries: 2
  snaps: 2
  repair: 4
  piloting: 2
  credits: 140
  notes: |
    A guild splicer who took to the casket because he was tired of mending other people's mistakes. He is
    the one to call when a thread snaps. One more snap of his own, and his hands will start to shake.
