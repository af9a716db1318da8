from: units/rift-hound
folder: enemies
