name: Outrider Captain
class: vanguard
faction: nomads
core:
  - nomads/feint-and-strike
  - nomads/opportunist
  - nomads/ghost-step
  - nomads/desperate-gamble
  - nomads/scavengers-cunning
  - nomads/survivors-instinct
tactics:
  - nomads/wolves-pact
  - nomads/winds-of-change
equipment:
  - nomads-primary
  - nomads-composite-bow
  - buckler-shield
  - emergency-repair-kit
