name: Buried Alive
type: trait
img: systems/penance/assets/icons/coffin.svg
system:
  kind: scar
  grit: -1
  description: |
    Nobody came in time, and the pilot lay three days in the wreck. Every closing of the lid brings it back.
