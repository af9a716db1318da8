name: Pilot Bynames
about: What the crew calls a new pilot.
icon: quill-ink
die: 40
rows:
  - name: Ashgrove
  - name: Bellwether
  - name: Blackthread
  - name: Candlewick
  - name: Cinderfall
  - name: Coldharbour
  - name: Crowfoot
  - name: Dunmarrow
  - name: Emberlee
  - name: Fallow
  - name: Farthing
  - name: Gallowglass
  - name: Greymantle
  - name: Halfpenny
  - name: Harrow
  - name: Hollowell
  - name: Ironmonger
  - name: Kettleblack
  - name: Lackland
  - name: Lanthorn
  - name: Mirefoot
  - name: Nettlebed
  - name: Ninefingers
  - name: Oxbow
  - name: Pallister
  - name: Quarrel
  - name: Rackham
  - name: Rushlight
  - name: Saltmarsh
  - name: Shrive
  - name: Slagg
  - name: Tallow
  - name: Thistledown
  - name: Threnody
  - name: Underbough
  - name: Vesper
  - name: Wanhope
  - name: Whitlow
  - name: Winterbourne
  - name: Yarrow
