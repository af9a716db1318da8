from: units/carrion-runner
folder: enemies
