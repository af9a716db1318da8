name: Cantor Vesh
type: pilot
img: systems/penance/assets/icons/cowled.svg
folder: ossuarium
system:
  faction: ossuarium
  casket: Actor.patient-grave
  missions: 7
  repair: 1
  piloting: 1
  credits: 100
  notes: |
    Died at a siege that nobody else remembers, and is working off the cost of being raised. Vesh takes no
    wounds and rolls no Grit checks; harm turns to Decay, which slows the casket and heats it.
