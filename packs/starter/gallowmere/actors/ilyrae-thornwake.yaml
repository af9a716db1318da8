name: Ilyrae Thornwake
type: pilot
img: systems/penance/assets/icons/woman-elf-face.svg
folder: elves
system:
  faction: elves
  casket: Actor.winter-briar
  missions: 6
  piloting: 3
  credits: 90
  notes: |
    Three centuries old, and the finest pilot of the four. Pain is still new to her: she rolls Grit at −1,
    and does best where nothing can reach her.
