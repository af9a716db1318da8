name: Wind in the Briars
class: scout
faction: elves
core:
  - elves/thorn-strike
  - elves/pruning-cut
  - elves/root-bind
  - elves/sylvan-step
  - elves/leaf-dance
  - elves/eternal-vigil
tactics:
  - elves/photosynthesis
  - elves/verdant-regeneration
equipment:
  - longbow
  - elves-secondary
