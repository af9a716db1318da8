name: Hollow Choir
type: support
img: systems/penance/assets/tokens/spectre-void.svg
system:
  hp: { value: 14, max: 14 }
  move: 2
  defense: 0
  morale: 5
  notes: |
    A dozen monks, still at their office though the Void has emptied them. They keep behind something
    larger, and sing.
items:
  - name: Unmaking Hymn
    type: weapon
    img: systems/penance/assets/icons/sound-waves.svg
    system:
      kind: attack
      hand: none
      cost: 0
      damage: 3
      range: 6
      description: Rivets work loose in time with it.
