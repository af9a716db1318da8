name: Call for Grit
img: systems/penance/assets/icons/shouting.svg
command: |
  // For the GM: the pilot of each selected casket owes a Grit check.
  await game.penance.press("Call for Grit", () =>
    game.penance.callCheck(canvas.tokens?.controlled, { kind: "grit", trigger: "other" }),
  );
