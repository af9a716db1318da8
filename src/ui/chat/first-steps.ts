import { openSheet } from "../../platform/applications";
import { SYSTEM_ID } from "../../platform/system";
import { notify, t } from "../../platform/text";
import type { Part } from "../games";

/** What a world starts with, for each answer to the welcome's question. */
export const FIRST_STEPS: Record<Part, () => Promise<unknown>> = {
  threads: () => beginAdventure("starter"),
  cards: () => beginAdventure("duel"),
  campaign: () => beginAdventure("starter"),
  heroes: () => Promise.resolve(),
};

export async function beginAdventure(pack: string): Promise<void> {
  const [adventure] = (await game.packs.get(`${SYSTEM_ID}.${pack}`)?.getDocuments()) ?? [];
  if (!(adventure instanceof Adventure)) return;
  const { actors, scenes, journal } = adventure.toObject();
  // Importing again would put back at the start whatever has been played since.
  if (actors.some(({ _id }) => game.actors.has(_id ?? "")))
    notify("info", t("Welcome.alreadyHere", { name: adventure.name }));
  else await adventure.import({ dialog: false });

  await game.scenes.get(scenes[0]?._id ?? "")?.activate();
  openSheet(game.journal.get(journal[0]?._id ?? ""));
}
