import type { Clock } from "../../../sandbox/headless/clock";
import { buildSandbox } from "../../../sandbox/server/build";
import { openWorld, type WorldOptions } from "../../../sandbox/server/open-world";
import { errorLog, type JoinOptions, joinQuery, tabControls } from "../../support/server";
import { Tab } from "./tab";

export type Server = Awaited<ReturnType<typeof openServer>>;

/** Starts a sandbox with no network. It has all of the server's controls, and opens headless tabs on it. */
export async function openServer(options: WorldOptions, clock: Clock, random: () => number) {
  const { hub, folders, controls, close } = await openWorld(options, clock);
  folders.set("/", await buildSandbox());
  const errors = errorLog();
  const tabs: Tab[] = [];

  return {
    ...controls,
    ...tabControls(controls, (tab: Tab) => tab.id),
    ...errors,
    generation: hub.installation.generation,

    /** Opens a tab and waits for the `ready` hook. It has no canvas unless it asks for one. */
    async join(user: string, joinOptions: JoinOptions = {}) {
      const query = joinQuery(user, joinOptions);
      const onError = (text: string) => errors.noteError(`${user}: ${text}`);
      const tab = new Tab({ hub, clock, folders, query, random, onError }, joinOptions.initScript);
      tabs.push(tab);
      await tab.load();
      return tab;
    },

    reload: (tab: Tab) => tab.load(),

    /** Lets so many simulated milliseconds pass. */
    wait: (delay: number) => clock.wait(delay),

    async close() {
      await Promise.all(tabs.map((tab) => tab.close()));
      await close();
    },
  };
}
