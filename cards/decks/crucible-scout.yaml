name: Cinder Whelp
class: scout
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
  - dagger
  - pistol
  - crucible-secondary-equipment
