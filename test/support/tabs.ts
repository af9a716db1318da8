// Helpers for a tab of either kind: a browser's or a headless one.

import type { Page } from "@playwright/test";

export type AnyTab = Pick<Page, "evaluate">;

/** The next faces of each size of die, in this tab. */
export const forceDice = (tab: AnyTab, dice: Record<number, number[]>) =>
  tab.evaluate((dice) => sandbox.forceDice(dice), dice);

/** A value of a world actor's `system`, by its dotted path. */
export const systemOf = (tab: AnyTab, name: string, path: string) =>
  tab.evaluate(
    ([name, path]) => foundry.utils.getProperty(game.actors.getName(name).system, path),
    [name, path],
  );

/** Calls `game.penance` on the actor with this name, and gives the action's id. */
export const actOn = (tab: AnyTab, call: string, name: string, ...args: unknown[]): Promise<string> =>
  tab.evaluate(
    async ({ call, name, args }) => (await game.penance[call](game.actors.getName(name), ...args)).id,
    { call, name, args },
  );

/** The d6 that snaps each of these threads, and the d10 that names it. */
export const snapping = (...threads: number[]) => ({ 6: threads.map(() => 5), 10: threads });

export const woundsOf = (tab: AnyTab, pilot: string) =>
  tab.evaluate((pilot) => game.actors.getName(pilot).itemTypes.wound.map(({ name }) => name), pilot);

/** How many times this tab has sounded the alarm of a snap. */
export const alarms = (tab: AnyTab) =>
  tab.evaluate(() => sandbox.sounds.filter((sound) => /snap/.test(sound)).length);
