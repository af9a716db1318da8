name: Unseelie Sovereign
class: colossus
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
  - wyrd-primary
  - wyrd-secondary-equipment
  - wyrd-secondary
  - warding-talisman
  - repair-sigil
