name: Bone Scythe
type: weapon
img: systems/penance/assets/icons/scythe.svg
system:
  kind: attack
  hand: both
  cost: 3
  damage: 7
  range: 1
  description: |
    Ground from the rib of something that the Ossuarium declines to name.
