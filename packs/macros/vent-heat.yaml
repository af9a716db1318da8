name: Vent Heat
img: systems/penance/assets/icons/steam-blast.svg
command: |
  // The selected casket spends SP to shed Heat.
  try {
    await game.penance.vent(canvas.tokens?.controlled[0] ?? game.user.character);
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
