name: Roll Grit
img: systems/penance/assets/icons/brain.svg
command: |
  // For the selected pilot or casket, or else your own character: the Grit check that is owed, or a fresh one.
  await game.penance.pressGrit(canvas.tokens?.controlled[0] ?? game.user.character);
