import type { WindowOptions } from "../../platform/applications";
import { worldActor } from "../../platform/documents";
import { notify, t } from "../../platform/text";
import { DOUBLE_PRESS_MS, once, REST_MS } from "./once";

export type Click<App = unknown> = (target: HTMLElement, event: MouseEvent, app: App) => unknown;

let keyedAt = -Infinity;

/**
 * Runs a button's work once for a press, and dims the button while it would ignore another. A button marked
 * `data-repeats` is meant to be pressed several times, and ignores only a double press.
 */
export async function press(button: Element, event: MouseEvent, work: () => unknown): Promise<void> {
  if (event.detail > 1) return;
  if (event.detail === 0) keyedAt = Date.now();
  await once(button, work, {
    rest: button.hasAttribute("data-repeats") ? DOUBLE_PRESS_MS : REST_MS,
    onBusy: (busy) => {
      if (busy) button.setAttribute("aria-disabled", "true");
      else button.removeAttribute("aria-disabled");
    },
  });
}

/** Whether a button has only just been pressed by a key, whose second press may land in the window that it opened. */
export function wasJustKeyed(): boolean {
  return Date.now() - keyedAt < REST_MS;
}

/** An application's `actions`, each of which is a `press`. */
export function pressable<App>(clicks: Record<string, Click<App>>): NonNullable<WindowOptions["actions"]> {
  const actions = Object.entries(clicks).map(([name, click]) => {
    function action(this: App, event: PointerEvent, target: HTMLElement): Promise<void> {
      return press(target, event, () => click(target, event, this));
    }
    return [name, action] as const;
  });
  return Object.fromEntries(actions);
}

/** Likewise for buttons that an optional part draws, whose clicks are not there when `actions` is read. */
export function pressAmong<App>(
  clicks: Record<string, Click<App>> | undefined,
  event: PointerEvent,
  target: HTMLElement,
  app: App,
): void {
  const click = clicks?.[target.dataset.action ?? ""];
  if (click && event.button === 0) void press(target, event, () => click(target, event, app));
}

/** A `data-` value of an element, or of the nearest one around it that has it. */
export function around(target: Element, name: string): string {
  return target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}

/** The actor that a button is about. It says why if there is none to act on, so that no button just does nothing. */
export function actorAround(target: Element, name: string): Actor.Implementation | null {
  const uuid = around(target, name);
  const actor = worldActor(uuid);
  if (!actor) notify("warn", t(uuid.startsWith("Compendium.") ? "Refusal.notInWorld" : "Sheet.gone"));
  return actor;
}

/** Says so if an actor is in a compendium, where it cannot act. */
export function isInWorld({ pack }: Actor.Implementation): boolean {
  if (pack) notify("warn", t("Refusal.notInWorld"));
  return !pack;
}
