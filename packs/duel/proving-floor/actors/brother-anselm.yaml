name: Brother Anselm
type: pilot
img: systems/penance/assets/icons/monk-face.svg
folder: church-champion
system:
  faction: church
  casket: Actor.ninth-candle
  piloting: 1
  notes: |
    The abbey's bookkeeper, who found the short weight and was told that he might as well argue it himself.
