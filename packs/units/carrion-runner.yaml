name: Carrion Runner
type: casket
img: systems/penance/assets/tokens/scout-raider.svg
system:
  class: scout
  notes: |
    A scavenger's casket, stripped of everything but speed. It circles for a flank, and runs once it has
    lost half its HP.
items:
  - from: weapons/mercy-knife
  - from: weapons/rivet-gun
