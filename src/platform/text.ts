export type Values = Record<string, string | number>;

/** The words for a key under `PENANCE`, as plain text: escape them wherever they go into HTML. */
export function t(key: string, values?: Values): string {
  const path = `PENANCE.${key}`;
  if (!values) return game.i18n.localize(path);
  const words = Object.entries(values).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(path, Object.fromEntries(words));
}

/** Like `t`, for a key that has the forms `one` and `other`. */
export function plural(key: string, count: number, values: Values = {}): string {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { count, ...values });
}

export function listed(words: readonly string[]): string {
  return game.i18n.getListFormatter().format(words);
}

let lastShown: { text: string; notice: foundry.applications.ui.Notifications.Notification } | undefined;

/**
 * Shows plain text. Foundry reads a notification as HTML, so a name in it must be escaped.
 * A repeat, as of a refusal whose key was pressed twice, takes the place of the one on show.
 */
export function notify(level: "info" | "warn" | "error", text: string): void {
  if (lastShown?.text === text && ui.notifications.has(lastShown.notice))
    ui.notifications.remove(lastShown.notice);
  lastShown = { text, notice: ui.notifications[level](foundry.utils.escapeHTML(text), { console: false }) };
}

/** For sorting by name, in the order of the user's language. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, game.i18n.lang);
}

/** The words of a description, without its markup or its secrets. */
export function publicText(html: string): string {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  for (const secret of holder.content.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return Array.from(holder.content.childNodes, ({ textContent }) => textContent)
    .join(" ")
    .trim();
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
