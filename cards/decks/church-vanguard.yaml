name: Shield of the Flock
class: vanguard
faction: church
core:
  - church/blood-offering
  - church/righteous-wrath
  - church/divine-judgment
  - church/martyrdom-protocol
  - church/consecrated-ground
  - church/absolution
tactics:
  - tactics/divine-guidance
  - tactics/martyrdoms-certainty
equipment:
  - church-primary
  - tower-shield
  - church-secondary
  - repair-sigil
