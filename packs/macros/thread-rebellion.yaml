name: Thread Rebellion
img: systems/penance/assets/icons/interlaced-tentacles.svg
command: |
  // For the GM: 1d3 threads of the selected casket snap.
  await game.penance.press("Thread Rebellion", () =>
    game.penance.threadRebellion(canvas.tokens?.controlled[0] ?? game.user.character),
  );
