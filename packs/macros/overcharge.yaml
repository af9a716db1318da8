name: Overcharge
img: systems/penance/assets/icons/lightning-arc.svg
command: |
  // The selected casket overcharges its threads for its next attack, and pays for it.
  await game.penance.press("Overcharge", (options) =>
    game.penance.overcharge(canvas.tokens?.controlled[0] ?? game.user.character, options),
  );
