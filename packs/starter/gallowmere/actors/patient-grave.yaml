name: Patient Grave
type: casket
img: systems/penance/assets/tokens/colossus-ossuarium.svg
folder: ossuarium
prototypeToken:
  actorLink: true
system:
  class: colossus
  notes: |
    A walking tomb, faced with bone. It covers the others with its mortar until something is foolish enough
    to come close.
items:
  - from: weapons/bone-scythe
  - from: weapons/shoulder-mortar
