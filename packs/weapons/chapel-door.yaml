name: Chapel Door
type: weapon
img: systems/penance/assets/icons/templar-shield.svg
system:
  kind: shield
  hand: left
  defense: 2
  description: |
    Oak, iron and four centuries of prayer, lifted off its hinges. The chapel had no further use for it.
