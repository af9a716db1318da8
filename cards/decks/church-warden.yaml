name: Keeper of the Vigil
class: warden
faction: church
core:
  - church/blood-offering
  - church/righteous-wrath
  - church/divine-judgment
  - church/chains-of-penance
  - church/absolution
  - church/righteous-fury
tactics:
  - tactics/divine-guidance
  - tactics/zealots-focus
equipment:
  - longsword
  - kite-shield
  - targeting-sigil
