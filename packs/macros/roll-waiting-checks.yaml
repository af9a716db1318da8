name: Roll Waiting Checks
img: systems/penance/assets/icons/rolling-dices.svg
command: |
  // Rolls every check that the selected pilot, or the pilot of the selected casket, owes.
  try {
    await game.penance.rollPending(canvas.tokens?.controlled[0] ?? game.user.character);
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
