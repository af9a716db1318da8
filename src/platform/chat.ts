import { isV14 } from "./system";

/** Who may read a message: everyone, if `whisper` is empty. */
export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** v14's name for `applyRollMode`, as crucible calls it in module/dice/group-check.mjs. */
interface V14ChatMessage {
  applyMode(data: object, mode: string): unknown;
}

/** v14's `core.messageMode`, as dnd5e reads it in module/dice/basic-roll.mjs. */
interface V14Settings {
  get(namespace: "core", key: "messageMode"): string;
}

/** The audience that this user's roll mode asks for. Creating a message does not apply it by itself. */
export function chosenAudience(): Audience {
  const data: Partial<Audience> = {};
  if (isV14()) {
    const mode = (game.settings as unknown as V14Settings).get("core", "messageMode");
    (ChatMessage as unknown as V14ChatMessage).applyMode(data, mode === "ic" ? "public" : mode);
  } else {
    ChatMessage.applyRollMode(data, game.settings.get("core", "rollMode"));
  }
  return { whisper: data.whisper ?? [], blind: data.blind ?? false };
}

export interface MenuEntry {
  /** A language key. */
  label: string;
  icon: string;
  visible(message: ChatMessage.Implementation): boolean;
  onClick(message: ChatMessage.Implementation): void;
}

/** Adds entries to the menu of each chat message. v14 renamed an entry's keys (types: ux/context-menu). */
export function addChatMenuEntries(entries: readonly MenuEntry[]): void {
  Hooks.on("getChatMessageContextOptions", (_log, menu) => {
    menu.push(...entries.map(inGenerationsForm));
  });
}

function inGenerationsForm(entry: MenuEntry): object {
  const messageOf = (row: HTMLElement): ChatMessage.Implementation | undefined =>
    game.messages.get(row.dataset.messageId ?? "");
  const visible = (row: HTMLElement): boolean => {
    const message = messageOf(row);
    return message !== undefined && entry.visible(message);
  };
  const click = (row: HTMLElement): void => {
    const message = messageOf(row);
    if (message) entry.onClick(message);
  };
  const icon = `<i class="${entry.icon}"></i>`;
  if (!isV14()) return { name: entry.label, icon, condition: visible, callback: click };
  const onClick = (_event: Event, row: HTMLElement): void => {
    click(row);
  };
  return { label: entry.label, icon, visible, onClick };
}
