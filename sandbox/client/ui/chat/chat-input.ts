import { errorMessage } from "../../../common/objects";
import {
  CONFIG,
  currentMode,
  game,
  Hooks,
  modes,
  modeSetting,
  Roll,
  utils,
  type ChatMessage,
} from "../../core";
import { confirm } from "../applications/dialog";
import { h, iconButton, select } from "../dom";
import { notifications } from "../interface/notifications";

async function send(text: string): Promise<void> {
  const messages = CONFIG.ChatMessage.documentClass as unknown as typeof ChatMessage;
  const speaker = messages.getSpeaker();
  const formula = /^\/r(?:oll)?\s+(.+)$/is.exec(text)?.[1];
  if (formula) await new Roll(formula).toMessage({ speaker });
  else if (text.startsWith("/")) throw new Error("The sandbox's only chat command is /r, as in /r 2d6+3.");
  else await messages.create({ speaker, content: utils.escapeHTML(text).replaceAll("\n", "<br>") });
}

export function chatInput(): HTMLElement {
  const input = h("textarea", {
    id: "chat-message",
    rows: 2,
    "aria-label": "Chat message",
    placeholder: "Say something, or /r 2d6",
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    const text = input.value.trim();
    if (!text) return;
    input.value = "";
    send(text).catch((error: unknown) => {
      input.value ||= text;
      notifications.warn(utils.escapeHTML(errorMessage(error)));
    });
  });
  return input;
}

async function clearLog(): Promise<void> {
  if (!(await confirm("Clear Chat Log", "Every message will be deleted for good."))) return;
  await game.messages.documentClass.deleteDocuments([...game.messages.keys()]);
}

export function chatControls(): HTMLElement {
  const choices = Object.entries(modes()).map(([mode, { label }]): [string, string] => [
    mode,
    game.i18n.localize(label),
  ]);
  const picker = select({ "aria-label": "Roll mode" }, choices, currentMode());
  picker.addEventListener("change", () => void game.settings.set("core", modeSetting(), picker.value));
  Hooks.on("clientSettingChanged", () => (picker.value = currentMode()));
  return h(
    "div",
    { class: "chat-controls" },
    picker,
    game.user.isGM && iconButton("Clear Chat Log", "trash", clearLog),
  );
}
