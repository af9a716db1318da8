from: units/bellringer
folder: enemies
