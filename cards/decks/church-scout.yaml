name: Barefoot Pilgrim
class: scout
faction: church
core:
  - church/blood-offering
  - church/righteous-wrath
  - church/chains-of-penance
  - church/flagellants-zeal
  - church/absolution
  - church/righteous-fury
tactics:
  - tactics/divine-guidance
  - tactics/zealots-focus
equipment:
  - dagger
  - pistol
  - targeting-sigil
