name: Tunnel Runner
class: scout
faction: dwarves
core:
  - dwarves/crushing-blow
  - dwarves/forge-fury
  - dwarves/stone-skin
  - dwarves/unbreakable
  - dwarves/ironborn-resilience
  - dwarves/ancestor-ward
tactics:
  - dwarves/runic-armor
  - dwarves/thundering-blow
equipment:
  - hand-axe
  - pistol
  - heat-sink-sigil
