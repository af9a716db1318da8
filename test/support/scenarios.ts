// The shipped scenarios, in a tab of either kind.

import type { AnyTab } from "./tabs";

/** Imports one, shows its map, and gives the whole crew to Player1. */
export const importScenario = (gm: AnyTab, name: string) =>
  gm.evaluate(async (name) => {
    const adventures = await game.packs.get("penance.scenarios").getDocuments();
    await adventures.find((adventure) => adventure.name === name).import({ dialog: false });
    const ownership = { [game.users.getName("Player1").id]: 3 };
    for (const pilot of game.actors.filter(({ type }) => type === "pilot"))
      for (const actor of [pilot, fromUuidSync(pilot.system.casket)]) await actor.update({ ownership });
    for (const unit of game.actors.filter(({ system }) => system.commander)) await unit.update({ ownership });
    await game.scenes.getName(name).activate();
  }, name);

/** Has a unit hold these behaviour cards for its next turn. */
export const stackBehaviour = (gm: AnyTab, name: string, drawn: string[]) =>
  gm.evaluate(
    async ({ name, drawn }) => {
      await game.scenes.active.tokens.getName(name).actor.update({ "system.conduct.drawn": drawn });
    },
    { name, drawn },
  );
