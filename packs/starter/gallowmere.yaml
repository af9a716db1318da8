name: The Bell at Gallowmere
img: systems/penance/assets/maps/gallowmere.svg
caption: A first mission for up to four pilots
description: |
  A dead abbey's bell has begun to ring again, and four caskets are sent to silence it. In about two hours
  the mission teaches the hit, the snap, Grit, field repair and the workshop.

  It brings four ready crews, their enemies, a hex map and the GM's journal. Importing it again puts all of
  these back as they were at the start.
