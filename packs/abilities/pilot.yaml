name: Pilot
type: ability
img: systems/penance/assets/icons/plane-pilot.svg
system:
  rank: 0
  skill: false
  description: >-
    Fly whatever has wings, rotors or thrusters, and land most of it.
