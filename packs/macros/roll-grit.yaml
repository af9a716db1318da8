name: Roll Grit
img: systems/penance/assets/icons/brain.svg
command: |
  // A Grit check for the selected pilot or casket, or else for your own character.
  try {
    await game.penance.rollGrit(canvas.tokens?.controlled[0] ?? game.user.character);
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
