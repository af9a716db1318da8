name: Roll Waiting Checks
img: systems/penance/assets/icons/rolling-dices.svg
command: |
  // Rolls every check that the selected pilot, or the pilot of the selected casket, owes.
  await game.penance.press("Roll Waiting Checks", () =>
    game.penance.rollPending(canvas.tokens?.controlled[0] ?? game.user.character),
  );
