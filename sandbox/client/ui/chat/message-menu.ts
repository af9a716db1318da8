import { ChatMessage, game, otherGeneration, profile, type User } from "../../core";
import type { MenuItem } from "../interface/context-menu";

type Test = boolean | ((element: HTMLElement) => unknown);

/** An entry in either generation's form. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Test;
  callback?: (element: HTMLElement) => unknown;
  label?: string;
  visible?: Test;
  onClick?: (event: Event, element: HTMLElement) => unknown;
}

const FOREIGN_KEYS = { 13: ["label", "visible", "onClick"], 14: ["name", "condition", "callback"] };

export function checkEntry(entry: MenuEntry): void {
  const foreign = FOREIGN_KEYS[profile.generation].find((key) => key in entry);
  if (foreign) throw otherGeneration(`The context menu key "${foreign}"`);
}

/** Foundry's own entries for who may read a message, which it offers to a GM and to the author. */
export function audienceItems(element: HTMLElement): MenuItem[] {
  const message = game.messages.get(element.dataset.messageId);
  if (!message?.isContentVisible || !(game.user.isGM || message.isAuthor)) return [];
  const showTo = (users: User[]) => () =>
    message.update({ whisper: users.map(({ id }) => id), blind: false });
  return message.whisper.length > 0 || message.blind
    ? [{ icon: "eye", label: "Reveal To Everyone", run: showTo([]) }]
    : [{ icon: "eye-slash", label: "Make Private", run: showTo(ChatMessage.getWhisperRecipients("GM")) }];
}

export function menuItems(entries: MenuEntry[], element: HTMLElement): MenuItem[] {
  return entries
    .filter(({ condition, visible = condition ?? true }) =>
      typeof visible === "function" ? visible(element) : visible,
    )
    .map(({ icon, name = "", label = name, callback, onClick }) => ({
      icon,
      label: game.i18n.localize(label),
      run: (event) => (onClick ? onClick(event, element) : callback?.(element)),
    }));
}
