import { attempt } from "../actions/attempt";
import { asPilot } from "../api/penance/pilot";
import type { Forceable, Target } from "../api/targets";
import { once } from "./common/once";
import { selectedTokens } from "./common/selection";
import { open } from "./open";
import { rollOwedOrFresh } from "./penance/pilot/roll-grit";

/** Runs an action as a button would: a refusal is shown, and a second press for the same tokens is ignored. */
function press(name: string, action: (options: Forceable) => Promise<unknown>): Promise<void> {
  return once([name, ...selectedTokens().map(({ id }) => id)].join(), () => attempt(action));
}

/** Does what a sheet's Roll Grit button does. */
async function pressGrit(target: Target): Promise<void> {
  await attempt(() => {
    const pilot = asPilot(target);
    return once(pilot, () => attempt(() => rollOwedOrFresh(pilot)));
  });
}

/** The part of `game.penance` that behaves as the interface does, where the rest only gives orders. */
export const forMacros = { open, press, pressGrit };
