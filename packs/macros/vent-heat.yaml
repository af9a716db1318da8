name: Vent Heat
img: systems/penance/assets/icons/steam-blast.svg
command: |
  // The selected casket spends SP to shed Heat.
  await game.penance.press("Vent Heat", (options) =>
    game.penance.vent(canvas.tokens?.controlled[0] ?? game.user.character, options),
  );
