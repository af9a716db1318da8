name: Battle-Scarred
type: trait
img: systems/penance/assets/icons/scar-wound.svg
system:
  kind: scar
  grit: 1
  description: |
    Three times they have been given up for dead, and the fourth holds no terror. The GM gives this scar
    after a pilot's third brush with death.
