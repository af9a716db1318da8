name: Chemistry
type: ability
img: systems/penance/assets/icons/round-bottom-flask.svg
system:
  rank: 0
  skill: true
  description: >-
    Work out what is in the vial, or mix something better from what is under the sink.
