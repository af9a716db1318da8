name: Spindle Graft
type: trait
img: systems/penance/assets/icons/backbone-shell.svg
system:
  kind: fleshBargain
  grit: 0
  description: |
    A spool of thread is set into the spine, where it turns slowly day and night. The pilot can no longer
    lie on their back, except in the casket.

    Any Flesh Bargain gives +1 Grit. A second gives no more.
