name: Pilot Appearances
about: What people notice first.
icon: hood
die: 20
rows:
  - name: Burn Scars
    text: Shiny, tight skin from the wrists to the jaw.
  - name: Missing Eye
    text: Turns the whole head to look at you.
  - name: Prematurely Gray
    text: A young face under an old person's hair.
  - name: Tattooed
    text: Is running out of skin to write on.
  - name: Gaunt
    text: The harness needed two more holes.
  - name: Scarred Hands
    text: Knuckles like knots in a rope.
  - name: Milky Eyes
    text: Knows people by their outline and their step.
  - name: Unusually Tall
    text: Has to fold to get into the capsule.
  - name: Unusually Short
    text: Has blocks strapped to the pedals.
  - name: Facial Scar
    text: One long seam, with a different story each time.
  - name: Missing Fingers
    text: The gloves are stitched short.
  - name: Albino
    text: Colourless, and keeps to the shade.
  - name: Heterochromia
    text: The two eyes seem to belong to two people.
  - name: Limp
    text: Can be heard coming, on every other step.
  - name: Beautiful
    text: Looks as if the war had agreed to go round them.
  - name: Brutish
    text: Is blamed for fights that they only watched.
  - name: Childlike Face
    text: Is still asked whose child they are.
  - name: Weathered
    text: Has a face like a saddle left out of doors.
  - name: Taint Marks
    text: The veins show faintly in the dark.
  - name: Unremarkable
    text: Has to be introduced to the same people twice.
