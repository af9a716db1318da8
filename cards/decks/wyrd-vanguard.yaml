name: Keeper of the Hollow
class: vanguard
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
  - wyrd-primary-weapon
  - wyrd-secondary-equipment
  - kite-shield
  - repair-sigil
