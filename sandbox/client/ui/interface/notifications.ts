import { game, utils } from "../../core";
import { h, icon, iconButton } from "../dom";
import { cleanHTML } from "../text/clean-html";

const LIFETIME = 5000;
const MOST_SHOWN = 5;
const ICONS = {
  info: "circle-info",
  warning: "triangle-exclamation",
  error: "circle-exclamation",
  success: "check",
};
const LOGS = { info: "info", warning: "warn", error: "error", success: "info" } as const;

export type NotificationType = keyof typeof ICONS;

interface NotifyOptions {
  localize?: boolean;
  format?: Record<string, unknown>;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notice {
  type: NotificationType;
  message: string;
  pct: number;
  element: HTMLElement;
  remove(): void;
  update(change: NotifyOptions & { pct?: number; message?: string }): void;
}

function wording(message: unknown, { localize, format }: NotifyOptions): string {
  const text = message instanceof Error ? message.message : String(message);
  if (!format) return cleanHTML(localize ? game.i18n.localize(text) : text);
  const escaped = Object.entries(format).map(
    ([key, value]) => [key, utils.escapeHTML(String(value))] as const,
  );
  return cleanHTML(game.i18n.format(text, Object.fromEntries(escaped)));
}

/** The text of every notification that this tab has shown. */
export const notified: string[] = [];

class Notifications {
  readonly element = h("section", { id: "notifications", "aria-label": "Notifications" });

  notify(message: unknown, type: NotificationType = "info", options: NotifyOptions = {}): Notice {
    const text = h("p");
    const bar = options.progress ? h("progress", { value: 0, "aria-label": "Progress" }) : undefined;
    const role = type === "error" || type === "warning" ? "alert" : "status";
    const element = h("div", { class: `notification ${type}`, role }, icon(ICONS[type]), text, bar);
    const remove = (): void => {
      element.remove();
    };
    const notice: Notice = {
      type,
      message: "",
      pct: 0,
      element,
      remove,
      update: (change) => {
        if (change.message) text.innerHTML = notice.message = wording(change.message, change);
        if (bar) bar.value = notice.pct = change.pct ?? notice.pct;
        if (notice.pct >= 1) setTimeout(remove, LIFETIME / 10);
      },
    };
    text.innerHTML = notice.message = wording(message, options);
    notified.push(text.textContent);
    element.append(iconButton("Dismiss", "xmark", remove));
    this.element.append(element);
    if (this.element.childElementCount > MOST_SHOWN) this.element.querySelector(".passing")?.remove();
    if (element.classList.toggle("passing", !options.permanent && !bar)) setTimeout(remove, LIFETIME);
    if (options.console ?? true) console[LOGS[type]](message instanceof Error ? message : text.textContent);
    return notice;
  }

  info(message: unknown, options?: NotifyOptions): Notice {
    return this.notify(message, "info", options);
  }

  warn(message: unknown, options?: NotifyOptions): Notice {
    return this.notify(message, "warning", options);
  }

  error(message: unknown, options?: NotifyOptions): Notice {
    return this.notify(message, "error", options);
  }

  success(message: unknown, options?: NotifyOptions): Notice {
    return this.notify(message, "success", options);
  }

  has(notice: Notice): boolean {
    return this.element.contains(notice.element);
  }

  remove(notice: Notice): void {
    notice.remove();
  }

  clear(): void {
    this.element.replaceChildren();
  }
}

export const notifications = new Notifications();
