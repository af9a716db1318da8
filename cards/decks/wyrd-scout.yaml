name: Will-o-the-Wisp
class: scout
faction: wyrd
core:
  - wyrd/bargain-struck
  - wyrd/shimmer-step
  - wyrd/fae-bargain
  - wyrd/price-paid
  - wyrd/fae-curse
  - wyrd/deal-with-the-devil
tactics:
  - wyrd/impossible-geometry
  - wyrd/mirror-self
equipment:
  - dagger
  - void-grimoire
  - warding-talisman
