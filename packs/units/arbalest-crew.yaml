name: Arbalest Crew
type: support
img: systems/penance/assets/tokens/ballista-dwarves.svg
prototypeToken:
  disposition: 1
system:
  hp: { value: 8, max: 8 }
  move: 2
  defense: 0
  morale: 3
  notes: |
    Three guild engineers and a siege bow on a handcart. They want high ground, a clear line and their fee
    in advance.
items:
  - name: Siege Bolt
    type: weapon
    img: systems/penance/assets/icons/barbed-arrow.svg
    system:
      kind: attack
      hand: none
      cost: 0
      damage: 5
      range: 8
      description: A yard of steel, wound back by two people.
