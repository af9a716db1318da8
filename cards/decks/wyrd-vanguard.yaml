name: Keeper of the Hollow
class: vanguard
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
  - wyrd-primary-weapon
  - wyrd-secondary-equipment
  - kite-shield
  - repair-sigil
