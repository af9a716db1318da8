name: Hedge Knight
class: warden
faction: elves
core:
  - elves/thorn-strike
  - elves/pruning-cut
  - elves/root-bind
  - elves/sylvan-step
  - elves/verdant-regeneration
  - elves/photosynthesis
tactics:
  - elves/natures-wrath
  - elves/leaf-dance
equipment:
  - elves-primary
  - buckler-shield
  - targeting-sigil
