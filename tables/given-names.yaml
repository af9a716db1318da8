name: Pilot Names
about: A first name for a new pilot.
icon: quill-ink
die: 40
rows:
  - name: Aldith
  - name: Ansel
  - name: Berrin
  - name: Brida
  - name: Cade
  - name: Corvin
  - name: Dagna
  - name: Doran
  - name: Edda
  - name: Emeric
  - name: Fenn
  - name: Galen
  - name: Hedda
  - name: Hollis
  - name: Idony
  - name: Ivo
  - name: Joss
  - name: Kessa
  - name: Lorn
  - name: Maud
  - name: Merrick
  - name: Nessa
  - name: Odo
  - name: Orla
  - name: Perrin
  - name: Quill
  - name: Rhosyn
  - name: Roake
  - name: Sabine
  - name: Soren
  - name: Tamsin
  - name: Teague
  - name: Ulric
  - name: Una
  - name: Vesna
  - name: Wick
  - name: Wren
  - name: Yara
  - name: Yorick
  - name: Zelde
