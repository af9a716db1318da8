name: The Mountain's Anvil
class: colossus
faction: dwarves
core:
  - dwarves/crushing-blow
  - dwarves/forge-fury
  - dwarves/thundering-blow
  - dwarves/ironborn-resilience
  - dwarves/runic-armor
  - dwarves/stone-skin
tactics:
  - dwarves/ancestral-wrath
  - dwarves/ancestor-ward
equipment:
  - dwarves-primary
  - kite-shield
  - dwarves-secondary
  - repair-sigil
