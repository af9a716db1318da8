name: Grudge Bearer
class: vanguard
faction: dwarves
core:
  - dwarves/crushing-blow
  - dwarves/forge-fury
  - dwarves/thundering-blow
  - dwarves/clan-vengeance
  - dwarves/stone-skin
  - dwarves/ancestor-ward
tactics:
  - dwarves/runic-armor
  - dwarves/unbreakable
equipment:
  - dwarves-primary
  - kite-shield
  - heat-sink-sigil
  - repair-sigil
