/** Runs in a tab. What a user does that is no call of `game.penance`, and whose outcome they are not handed. */
export function defineGestures() {
  const pause = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
  window.gestures = {
    async dropInDeck(casket, name) {
      const pack = game.packs.get("penance.equipment");
      const item = await pack.getDocument(pack.index.getName(name)._id);
      const dropped = fromUuidSync(casket).sheet._onDropItem({}, item);
      // A GM is asked about a deck that breaks its limits.
      await pause(1000);
      document.querySelector('.dialog [data-action="yes"]')?.click();
      await dropped;
    },
    async showPlan(token) {
      canvas.tokens.get(token).control();
      await pause(500);
      document.querySelector('#penance-bar [data-action="showPlan"]')?.click();
      await pause(2000);
      canvas.tokens.releaseAll();
    },
    async tracker(step) {
      // Foundry's own write, which nothing tries again.
      await game.combat[step]().catch((error) => {
        if (!error.message.includes("on purpose")) throw error;
      });
    },
  };
}

/** Runs in a tab. Its chat log and panels stop following the world, which would be half of a long run's work. */
export function stopDrawing() {
  ui.chat.postOne = ui.chat.updateMessage = async () => undefined;
  setTimeout(() => {
    for (const panel of foundry.applications.instances.values())
      if (panel.dock) panel.refresh = () => undefined;
  }, 500);
}
