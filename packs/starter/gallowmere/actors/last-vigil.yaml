name: Last Vigil
type: casket
img: systems/penance/assets/tokens/warden-church.svg
folder: church
prototypeToken:
  actorLink: true
system:
  class: warden
  notes: |
    Four pilots have died in it, and their names are inside the lid. A sound all-rounder: keep the shield
    towards the enemy.
items:
  - from: weapons/penitent-blade
  - from: weapons/iron-buckler
