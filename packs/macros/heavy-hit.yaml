name: Heavy Hit
img: systems/penance/assets/icons/hammer-drop.svg
command: |
  // One hit of 12 on each selected token. A dice formula such as "2d6+3" works too.
  try {
    await game.penance.applyDamage(canvas.tokens?.controlled, 12, { critical: false, breach: false });
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
