name: Contract Enforcer
class: warden
faction: exchange
core:
  - exchange/hostile-takeover
  - exchange/insurance-policy
  - exchange/market-manipulation
  - exchange/golden-parachute
  - exchange/economic-leverage
  - exchange/war-profiteer
tactics:
  - exchange/bribe
  - exchange/hire-mercenary
equipment:
  - exchange-primary-weapon
  - exchange-secondary-equipment
