name: Iron Lung
type: trait
img: systems/penance/assets/icons/lungs.svg
system:
  kind: fleshBargain
  grit: 0
  description: |
    The surgeons took the lungs and left a pair of bellows. Smoke no longer troubles the pilot, who can be
    heard breathing from across a yard.

    Any Flesh Bargain gives +1 Grit. A second gives no more.
