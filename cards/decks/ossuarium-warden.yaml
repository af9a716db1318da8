name: Sexton of the Pit
class: warden
faction: ossuarium
core:
  - ossuarium/soul-harvest
  - ossuarium/drain-life
  - ossuarium/grave-pact
  - ossuarium/bone-armor
  - ossuarium/corpse-fuel
  - ossuarium/salvage-protocol
tactics:
  - ossuarium/phylactery
  - ossuarium/death-grasp
equipment:
  - flail
  - ossuarium-secondary
  - heat-sink-sigil
