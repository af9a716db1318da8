name: Phantom Fingers
type: trait
img: systems/penance/assets/icons/hand-bandage.svg
system:
  kind: scar
  grit: 0
  description: |
    The snapped threads never quite let go. Asleep, the pilot's hands still work a casket that is not there.
