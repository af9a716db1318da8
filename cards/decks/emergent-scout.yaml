name: Hive Drone
class: scout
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
  - dagger
  - shock-rod
  - emergent-secondary
