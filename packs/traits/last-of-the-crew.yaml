name: Last of the Crew
type: trait
img: systems/penance/assets/icons/tombstone.svg
system:
  kind: trait
  grit: 0
  description: |
    Everyone that the pilot trained with is dead. Rookies touch their sleeve for luck, and veterans ask for
    another posting.
