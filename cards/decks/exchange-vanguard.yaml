name: Vault Keeper
class: vanguard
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
  - exchange-primary
  - exchange-secondary-equipment
  - kite-shield
  - repair-sigil
