name: Toll Reaver
type: casket
img: systems/penance/assets/tokens/warden-raider.svg
system:
  class: warden
  notes: |
    A deserter who has found a bridge to stand on. It holds a narrow place, shield forward, and would sooner
    be paid than fight.
items:
  - from: weapons/censer-flail
  - from: weapons/iron-buckler
