import type { WindowOptions } from "../../platform/applications";
import { worldActor } from "../../platform/documents";

export type Click<App = unknown> = (target: HTMLElement, event: MouseEvent, app: App) => unknown;

const inFlight = new WeakSet<Element>();

/** Runs a button's work once for a press: a double click is one press, and so is any click while it runs. */
export async function press(button: Element, event: MouseEvent, work: () => unknown): Promise<void> {
  if (event.detail > 1 || inFlight.has(button)) return;
  inFlight.add(button);
  try {
    await work();
  } finally {
    inFlight.delete(button);
  }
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

/** A `data-` value of an element, or of the nearest one around it that has it. */
export function around(target: Element, name: string): string {
  return target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}

export function actorAround(target: Element, name: string): Actor.Implementation | null {
  return worldActor(around(target, name));
}
