name: Will-o-the-Wisp
class: scout
faction: wyrd
core:
  - wyrd/bargain-struck
  - wyrd/shimmer-step
  - wyrd/fae-bargain
  - wyrd/price-paid
  - wyrd/deal-with-the-devil
  - wyrd/mirror-self
tactics:
  - wyrd/stolen-face
  - wyrd/reality-fracture
equipment:
  - dagger
  - void-grimoire
  - warding-talisman
