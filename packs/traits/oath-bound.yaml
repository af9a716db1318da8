name: Oath-Bound
type: trait
img: systems/penance/assets/icons/prayer.svg
system:
  kind: trait
  grit: 1
  description: |
    There is one thing that the pilot has sworn to do before dying, and it is not done yet. Name the oath.
    The trait ends when it is kept or broken.
