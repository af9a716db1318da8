name: Call for Grit
img: systems/penance/assets/icons/shouting.svg
command: |
  // For the GM: the pilot of each selected casket owes a Grit check.
  try {
    await game.penance.callCheck(canvas.tokens?.controlled, { kind: "grit", trigger: "other" });
  } catch (error) {
    ui.notifications.warn(foundry.utils.escapeHTML(error.message));
  }
