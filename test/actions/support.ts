import { refereeTab } from "../support/actions";
import { expect, type Server } from "./harness";

export * from "../support/actions";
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
