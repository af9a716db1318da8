name: Mercy Knife
type: weapon
img: systems/penance/assets/icons/bone-knife.svg
system:
  kind: attack
  hand: right
  cost: 1
  damage: 2
  range: 1
  description: |
    Made for prising open a wreck to reach the pilot. It is quick enough to find the seams of a casket that
    is still standing.
