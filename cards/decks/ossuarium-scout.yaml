name: Carrion Crow
class: scout
faction: ossuarium
core:
  - ossuarium/death-grasp
  - ossuarium/siphon-essence
  - ossuarium/necrotic-touch
  - ossuarium/deathless-advance
  - ossuarium/bone-armor
  - ossuarium/corpse-fuel
tactics:
  - ossuarium/death-mark
  - ossuarium/salvage-protocol
equipment:
  - dagger
  - crossbow
  - repair-sigil
