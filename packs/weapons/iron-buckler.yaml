name: Iron Buckler
type: weapon
img: systems/penance/assets/icons/round-shield.svg
system:
  kind: shield
  hand: left
  defense: 1
  description: |
    Little more than a boiler hatch with a handle. It turns the blows that the pilot sees coming.
