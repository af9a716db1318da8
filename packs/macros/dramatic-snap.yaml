name: Dramatic Snap
img: systems/penance/assets/icons/breaking-chain.svg
command: |
  // For the GM: a random thread of the selected casket snaps. Add a number from 1 to 10 to choose it.
  await game.penance.press("Dramatic Snap", () =>
    game.penance.snapThread(canvas.tokens?.controlled[0] ?? game.user.character),
  );
