name: Sister Ysolde
type: pilot
img: systems/penance/assets/icons/nun-face.svg
folder: church
system:
  faction: church
  casket: Actor.last-vigil
  missions: 0
  piloting: 1
  credits: 60
  notes: |
    Nineteen, and sealed into a casket for a sin that she will not name. This is her first mission. The
    Church has taught her to bear pain, though not yet to avoid it.
