name: Vent Heat
img: systems/penance/assets/icons/steam-blast.svg
command: |
  // The selected casket spends SP to shed Heat.
  try {
    await game.penance.vent(token ?? actor);
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
