name: Brass Eye
type: trait
img: systems/penance/assets/icons/brass-eye.svg
system:
  kind: fleshBargain
  grit: 0
  description: |
    An eye, traded for a lens that never blinks. It does not close for sleep either.

    Any Flesh Bargain gives +1 Grit. A second gives no more.
