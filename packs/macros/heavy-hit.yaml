name: Heavy Hit
img: systems/penance/assets/icons/hammer-drop.svg
command: |
  // One hit of 12 on each selected token. A dice formula such as "2d6+3" works too.
  await game.penance.press("Heavy Hit", () =>
    game.penance.applyDamage(canvas.tokens?.controlled, 12, { critical: false, breach: false }),
  );
