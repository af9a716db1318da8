name: Headsman's Sword
type: weapon
img: systems/penance/assets/icons/relic-blade.svg
system:
  kind: attack
  hand: both
  cost: 4
  damage: 10
  range: 1
  description: |
    Square at the tip, since it was never meant for thrusting. Brought down on a casket's back, it parts
    threads.
