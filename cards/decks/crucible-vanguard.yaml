name: Caldera Guard
class: vanguard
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
  - crucible-primary
  - crucible-secondary-equipment
  - kite-shield
  - heat-sink-sigil
