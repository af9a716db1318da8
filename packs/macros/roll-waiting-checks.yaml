name: Roll Waiting Checks
img: systems/penance/assets/icons/rolling-dices.svg
command: |
  // Rolls every check that the selected pilot, or the pilot of the selected casket, owes.
  try {
    await game.penance.rollPending(token ?? actor);
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
