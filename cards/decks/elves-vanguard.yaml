name: Nightshade Dancer
class: vanguard
faction: elves
core:
  - elves/thorn-strike
  - elves/pruning-cut
  - elves/root-bind
  - elves/sylvan-step
  - elves/leaf-dance
  - elves/natures-wrath
tactics:
  - elves/photosynthesis
  - elves/overgrowth
equipment:
  - elves-primary
  - buckler-shield
  - elves-secondary
