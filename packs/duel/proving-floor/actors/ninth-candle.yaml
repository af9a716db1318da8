name: Ninth Candle
type: casket
img: systems/penance/assets/tokens/warden-church.svg
folder: church-champion
prototypeToken:
  actorLink: true
readyDeck: church-warden
system:
  notes: |
    Longsword and kite shield. Its deck stacks small blessings on one great blow, and pays for some of them
    in its own cards.
