import type { ChatMessage } from "../../core";
import { h } from "../dom";

const SHOWN_MS = 5000;

const log = h("ol", { class: "chat-log themed theme-light" });

/** Where new messages show, over the map, while the sidebar is on another tab than the chat. */
export const popUps = h("div", { id: "chat-notifications" }, log);

export async function popUp(message: ChatMessage): Promise<void> {
  const element = log.appendChild(await message.renderHTML());
  // Foundry hides each one to measure it, and then shows it, whatever a system had set.
  element.hidden = false;
  setTimeout(() => {
    element.remove();
  }, SHOWN_MS);
}
