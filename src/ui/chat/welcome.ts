import { changeSetting, plays, setting } from "../../data/settings";
import { openSheet, renderTemplate } from "../../platform/applications";
import { createMessage } from "../../platform/documents";
import { keepBackgrounds } from "../../platform/levels";
import { SYSTEM_ID } from "../../platform/system";
import { notify, t } from "../../platform/text";
import { press } from "../common/clicks";
import { keepKeys } from "../common/keys";

/** Fixed, so that a GM with two tabs open gets one message. */
const MESSAGE_ID = "penanceWelcome00";

/** Offers the two starter Adventures, once, to a world that has no actors yet. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || setting("welcomed") || !plays("penance") || game.actors.size > 0) return;
  await changeSetting("welcomed", true);
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const content = await renderTemplate("chat/welcome", {});
  if (game.messages.has(MESSAGE_ID)) return;
  await createMessage({ _id: MESSAGE_ID, whisper, content, speaker: { alias: game.system.title } });
}

export function registerWelcome(): void {
  keepBackgrounds();
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (message.id !== MESSAGE_ID || !game.user.isGM) return;
    for (const button of element.querySelectorAll<HTMLElement>(".penance-message button")) {
      const { pack = "starter" } = button.dataset;
      button.addEventListener("keydown", keepKeys);
      button.addEventListener("click", (event) => void press(button, event, () => beginAdventure(pack)));
    }
  });
}

async function beginAdventure(pack: string): Promise<void> {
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
