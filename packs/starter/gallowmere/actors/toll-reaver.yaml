from: units/toll-reaver
folder: enemies
