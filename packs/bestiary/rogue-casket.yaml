name: Rogue Casket
type: casket
img: systems/penance/assets/tokens/warden-void.svg
system:
  class: warden
  defense: 2
  notes: A veteran who has stopped taking orders. It fights by the same rules as the crew.
items:
  - from: weapons/penitent-blade
  - from: weapons/iron-buckler
