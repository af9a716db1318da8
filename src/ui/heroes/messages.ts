import { HERO_TERMS } from "../../actions/commands/heroes";
import { recordOn } from "../../data/action-record";
import { addMessagePart } from "../chat/parts";
import { demandPrompts } from "./demands";
import { HERO_LINES } from "./lines";

export function registerHeroMessages(): void {
  addMessagePart({ lines: HERO_LINES, prompts: demandPrompts });
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const record = recordOn(message);
    if (!record) return;
    const [first] = record.action.events;
    const command = first?.type === "undone" ? first.action : record.command;
    element.classList.toggle("penance-heroes", command in HERO_TERMS);
  });
}
