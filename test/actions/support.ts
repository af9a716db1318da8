import { refereeTab } from "../support/actions";
import { expect, type Server, type Tab } from "./harness";

export * from "../support/actions";
export * from "../support/combat";
export * from "../support/tabs";

/** A tab that notes each action that it is told of. */
export async function join(server: Server, user: string) {
  const tab = await server.join(user);
  await tab.evaluate(() => {
    window.announced = [];
    Hooks.on("penance.action", ({ id }) => announced.push(id));
  });
  return tab;
}

/** The first GM's tab, once it is the referee. */
export async function joinAsReferee(server: Server, user = "Gamemaster") {
  const tab = await join(server, user);
  await expect.poll(() => refereeTab(server)).toBe(server.tabId(tab));
  return tab;
}

type CombatStep = "rollAll" | "startCombat" | "nextTurn" | "previousTurn" | "nextRound" | "delete";

/** Does what a button of the combat tracker does. */
export const stepCombat = (tab: Tab, step: CombatStep) =>
  tab.evaluate(async (step) => void (await game.combat[step]()), step);
