name: Void-Touched
type: trait
img: systems/penance/assets/icons/bleeding-eye.svg
system:
  kind: scar
  grit: 0
  description: |
    Something looked back up the threads. The pilot's eyes shine violet in the dark, and dogs will not stay
    in the room.
