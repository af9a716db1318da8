name: Tithe of the Tongue
type: trait
img: systems/penance/assets/icons/tongue.svg
system:
  kind: fleshBargain
  grit: 0
  description: |
    The pilot gave up the means to scream, and found that the need went with it. They speak by signs, or
    through the casket's horn.

    Any Flesh Bargain gives +1 Grit. A second gives no more.
