import { changeSetting, plays, setting } from "../../data/settings";
import { renderTemplate } from "../../platform/applications";
import { flagged, ownFlag } from "../../platform/combat";
import { createMessage, updateDocument } from "../../platform/documents";
import { keepBackgrounds } from "../../platform/levels";
import { offerReload } from "../../platform/settings";
import { t } from "../../platform/text";
import { press } from "../common/clicks";
import { keepKeys } from "../common/keys";
import { once } from "../common/once";
import { PARTS, type Part } from "../games";
import { beginAdventure, FIRST_STEPS } from "./first-steps";

/** Fixed, so that a GM with two tabs open gets one message. */
const MESSAGE_ID = "penanceWelcome00";

interface WelcomeView {
  choices: { part: Part; name: string; about: string }[];
}

/** Asks the GM of a world that has no actors yet, once, how much of the game to use. */
export async function welcome(): Promise<void> {
  if (!game.user.isActiveGM || setting("welcomed") || !plays("penance") || game.actors.size > 0) return;
  await changeSetting("welcomed", true);
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const view: WelcomeView = {
    choices: PARTS.map((part) => ({
      part,
      name: t(`Welcome.${part}.name`),
      about: t(`Welcome.${part}.about`),
    })),
  };
  const content = await renderTemplate("chat/welcome", view);
  if (game.messages.has(MESSAGE_ID)) return;
  await createMessage({ _id: MESSAGE_ID, whisper, content, speaker: { alias: game.system.title } });
}

export function registerWelcome(): void {
  keepBackgrounds();
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (message.id !== MESSAGE_ID || !game.user.isGM) return;
    const answer = ownFlag(message, "answer");
    for (const button of element.querySelectorAll<HTMLElement>(".penance-message button")) {
      const part = PARTS.find((one) => one === button.dataset.part);
      // A message stored by 1.0 has one button, which only imports the starter mission.
      const work = (): Promise<unknown> => (part ? choose(message, part) : beginAdventure("starter"));
      if (answer) markAnswer(button, part === answer);
      button.addEventListener("keydown", keepKeys);
      // Two answers at once would each import the same Adventure.
      button.addEventListener(
        "click",
        (event) => void press(button, event, () => once(MESSAGE_ID, work, { rest: 0 })),
      );
    }
  });
}

function markAnswer(button: HTMLElement, isChosen: boolean): void {
  button.classList.toggle("primary", isChosen);
  button.setAttribute("aria-pressed", String(isChosen));
}

async function choose(message: ChatMessage.Implementation, part: Part): Promise<void> {
  const gameName = part === "heroes" ? part : "penance";
  const changesGame = !plays(gameName);
  if (changesGame) await changeSetting("games", gameName);
  if (part !== "heroes") await changeSetting("extent", part);
  await FIRST_STEPS[part]();
  if (game.messages.has(MESSAGE_ID)) await updateDocument(message, flagged({ answer: part }));
  if (changesGame) await offerReload();
}
