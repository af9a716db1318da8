name: Overcharge
img: systems/penance/assets/icons/lightning-arc.svg
command: |
  // The selected casket overcharges its threads for its next attack, and pays for it.
  try {
    await game.penance.overcharge(token ?? actor);
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
