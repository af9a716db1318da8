name: Charnel Throne
class: colossus
faction: ossuarium
core:
  - ossuarium/bone-scythe-reap
  - ossuarium/corpse-explosion
  - ossuarium/grave-pact
  - ossuarium/bone-armor
  - ossuarium/corpse-fuel
  - ossuarium/emergency-rebuild
tactics:
  - ossuarium/phylactery
  - ossuarium/taint-purge
equipment:
  - ossuarium-primary
  - kite-shield
  - ossuarium-secondary
  - targeting-sigil
  - repair-sigil
