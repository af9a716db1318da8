name: Walking Cathedral
class: colossus
faction: church
core:
  - church/blood-offering
  - church/righteous-wrath
  - church/divine-judgment
  - church/chains-of-penance
  - church/last-rites
  - church/flagellants-zeal
tactics:
  - tactics/divine-guidance
  - church/absolution
equipment:
  - church-primary
  - tower-shield
  - church-equipment
  - church-secondary
  - heat-sink-sigil
