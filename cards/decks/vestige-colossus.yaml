name: Urtok Elder
class: colossus
faction: vestige
core:
  - vestige/devouring-maw
  - vestige/scent-of-blood
  - vestige/feral-rage
  - vestige/adaptive-evolution
  - vestige/predators-mark
  - vestige/vestige-heritage
tactics:
  - vestige/pack-instinct
  - vestige/bloodline-shift
equipment:
  - bloodlines-primary-weapon
  - bloodlines-secondary-equipment
  - vestige-secondary
  - blood-vial-cache
  - heat-sink-sigil
