import { recordOn } from "../../data/action-record";
import { HERO_COMMANDS } from "../../rules/heroes/commands";
import { addLines } from "../chat/parts";
import { addWaitingKind } from "../common/waiting";
import { WAITING_DEMANDS } from "./demands";
import { HERO_LINES } from "./lines";

export function registerHeroMessages(): void {
  addLines(HERO_LINES);
  addWaitingKind(WAITING_DEMANDS);
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const record = recordOn(message);
    if (!record) return;
    const [first] = record.action.events;
    const command = first?.type === "undone" ? first.action : record.command;
    element.classList.toggle("penance-heroes", command in HERO_COMMANDS);
  });
}
