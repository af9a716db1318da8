name: Brood Guard
class: vanguard
faction: emergent
core:
  - emergent/swarm-intelligence
  - emergent/segmented-strike
  - emergent/mandible-rend
  - emergent/exoskeleton-molt
  - emergent/metamorphic-adaptation
  - emergent/chrysalis-rebirth
tactics:
  - emergent/compound-vision
  - emergent/collective-consciousness
equipment:
  - emergent-primary-weapon
  - emergent-secondary-equipment
  - kite-shield
  - repair-sigil
