name: Caravan Guard
class: warden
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
  - buckler-shield
  - scavengers-toolkit
