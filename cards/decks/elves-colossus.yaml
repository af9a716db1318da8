name: Old Heartwood
class: colossus
faction: elves
core:
  - elves/thorn-strike
  - elves/pruning-cut
  - elves/root-bind
  - elves/wild-growth
  - elves/natures-wrath
  - elves/overgrowth
tactics:
  - elves/verdant-regeneration
  - elves/photosynthesis
equipment:
  - elves-primary
  - kite-shield
  - elves-secondary
  - targeting-sigil
