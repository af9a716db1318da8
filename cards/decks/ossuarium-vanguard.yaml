name: Tithe Collector
class: vanguard
faction: ossuarium
core:
  - ossuarium/soul-rend
  - ossuarium/bone-scythe-reap
  - ossuarium/death-grasp
  - ossuarium/bone-armor
  - ossuarium/corpse-fuel
  - ossuarium/salvage-protocol
tactics:
  - ossuarium/corpse-shield
  - ossuarium/phylactery
equipment:
  - ossuarium-primary
  - ossuarium-secondary
  - targeting-sigil
