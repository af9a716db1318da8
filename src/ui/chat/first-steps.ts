import { attempt } from "../../actions/attempt";
import { api } from "../../api";
import { settlements } from "../../data/penance/settlement/settlements";
import { openSheet } from "../../platform/applications";
import { createActors } from "../../platform/documents";
import { SYSTEM_ID } from "../../platform/system";
import { notify, t } from "../../platform/text";
import type { Part } from "../games";

/** What a world starts with, for each answer to the welcome's question. */
export const FIRST_STEPS: Record<Part, () => Promise<unknown>> = {
  threads: () => beginAdventure("starter"),
  cards: () => beginAdventure("duel"),
  campaign: beginCampaign,
  heroes: () => Promise.resolve(),
};

async function beginCampaign(): Promise<void> {
  const actors = await beginAdventure("starter");
  if (settlements().length > 0) return;
  const [town] = await createActors([{ name: t("Welcome.settlement"), type: "settlement" }]);
  const pilots = actors.filter((actor) => actor.isType("pilot"));
  if (town && pilots.length > 0) await attempt(() => api.settlement.enlist(town, pilots));
}

/** Imports an Adventure and shows its map and its journal. Resolves to its actors in the world. */
export async function beginAdventure(pack: string): Promise<Actor.Implementation[]> {
  const [adventure] = (await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocuments()) ?? [];
  if (!(adventure instanceof Adventure)) return [];
  const { actors, scenes, journal } = adventure.toObject();
  // Importing again would put back at the start whatever has been played since.
  if (actors.some(({ _id }) => game.actors.has(_id ?? "")))
    notify("info", t("Welcome.alreadyHere", { name: adventure.name }));
  else await adventure.import({ dialog: false });

  await game.scenes.get(scenes[0]?._id ?? "")?.activate();
  openSheet(game.journal.get(journal[0]?._id ?? ""));
  return actors.flatMap(({ _id }) => game.actors.get(_id ?? "") ?? []);
}
