name: Walking Volcano
class: colossus
faction: crucible
core:
  - crucible/emberforged-strike
  - crucible/pack-fury
  - crucible/volcanic-tremor
  - crucible/forge-blessing
  - crucible/last-stand
  - crucible/living-forge
tactics:
  - crucible/cowards-brand
  - crucible/honor-duel
equipment:
  - crucible-primary-weapon
  - crucible-secondary-equipment
  - crucible-secondary
  - heat-sink-sigil
  - repair-sigil
