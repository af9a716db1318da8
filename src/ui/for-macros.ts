import * as v from "valibot";
import { attempt } from "../actions/attempt";
import { parse } from "../actions/commands";
import { words } from "../rules/core/schemas";
import { asPilot } from "../api/penance/pilot";
import type { Forceable, Target } from "../api/targets";
import { once } from "./common/once";
import { selectedTokens } from "./common/selection";
import { open } from "./open";
import { rollOwedOrFresh } from "./penance/pilot/roll-grit";

const PRESS = v.object({ name: words(200), action: v.function() });

/** Runs an action as a button would: a refusal is shown, and a second press for the same tokens is ignored. */
async function press(name: string, action: (options: Forceable) => Promise<unknown>): Promise<void> {
  await attempt(() => {
    parse(PRESS, { name, action });
    return once([name, ...selectedTokens().map(({ id }) => id)].join(), () => attempt(action));
  });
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
