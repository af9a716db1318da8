name: Hearth Guard
class: warden
faction: dwarves
core:
  - dwarves/crushing-blow
  - dwarves/thundering-blow
  - dwarves/runic-armor
  - dwarves/stone-skin
  - dwarves/ironborn-resilience
  - dwarves/ancestral-wrath
tactics:
  - dwarves/unbreakable
  - dwarves/ancestor-ward
equipment:
  - warhammer
  - kite-shield
  - targeting-sigil
