import { fightOf } from "../../data/penance/combat/fights";
import { isCaughtUp } from "../../data/tracker";

/** After this long the command goes ahead, and the rules say what is in its way. */
const LONGEST_WAIT_MS = 10_000;

/** The tracker moves at once and starts the turn a moment later, which a macro is quick enough to come between. */
export async function turnHasStarted(actor: Actor.Implementation): Promise<void> {
  const fight = fightOf(actor);
  if (!fight?.combatant || !game.user.isGM || isCaughtUp(fight)) return;
  await new Promise<void>((resolve) => {
    const settle = (): void => {
      Hooks.off("updateCombat", hook);
      window.clearTimeout(timer);
      resolve();
    };
    const timer = window.setTimeout(settle, LONGEST_WAIT_MS);
    const hook = Hooks.on("updateCombat", () => {
      if (isCaughtUp(fight)) settle();
    });
  });
}
