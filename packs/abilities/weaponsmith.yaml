name: Weaponsmith
type: ability
img: systems/penance/assets/icons/anvil-impact.svg
system:
  rank: 0
  skill: true
  description: >-
    Forge, mend and improve a weapon, and know its maker at a glance.
