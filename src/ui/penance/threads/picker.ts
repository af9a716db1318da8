import type { WindowOptions } from "../../../platform/applications";
import type { Data } from "../../../platform/documents";
import type { Crew } from "../../../rules/penance/crew";
import { around } from "../../common/clicks";
import { drawnGauntlets, type DrawnGauntlet } from "./gauntlet-drawing";

export interface Picking {
  /** The threads that may be picked. */
  offered: readonly number[];
  picked: readonly number[];
  /** One at a time, in the field `thread`. Otherwise each thread has a checkbox. */
  single?: boolean;
}

export interface PickerView {
  gauntlets: (DrawnGauntlet & { fingers: { field: string; closed: boolean }[] })[];
  single: boolean;
}

/** For the `picker` partial. */
export function threadPicker(crew: Crew, { offered, picked, single = false }: Picking): PickerView {
  const gauntlets = drawnGauntlets(crew).map((gauntlet) => ({
    ...gauntlet,
    fingers: gauntlet.fingers.map((finger) => ({
      ...finger,
      field: single ? "thread" : boxOf(finger.number),
      picked: picked.includes(finger.number),
      closed: !offered.includes(finger.number),
    })),
  }));
  return { gauntlets, single };
}

/** A window's first values, with these threads ticked. */
export function ticks(threads: readonly number[]): Data {
  return Object.fromEntries(threads.map((thread) => [boxOf(thread), true]));
}

export function tickedAmong(offered: readonly number[], values: Data): number[] {
  return offered.filter((thread) => values[boxOf(thread)] === true);
}

function boxOf(thread: number): string {
  return `thread${thread}`;
}

/** The drawing and the buttons only work the boxes, so that the form stays the one account of what is picked. */
export const PICKER_ACTIONS: NonNullable<WindowOptions["actions"]> = {
  pickFinger(_event, target) {
    boxesAround(target)
      .find((box) => around(box, "thread") === around(target, "thread"))
      ?.click();
  },
  pickAll(_event, target) {
    tickEvery(target, true);
  },
  pickNone(_event, target) {
    tickEvery(target, false);
  },
};

function boxesAround(target: Element): HTMLInputElement[] {
  return [...(target.closest("[data-picker]")?.querySelectorAll<HTMLInputElement>("input:enabled") ?? [])];
}

function tickEvery(target: Element, checked: boolean): void {
  for (const box of boxesAround(target)) box.checked = checked;
  target.dispatchEvent(new Event("input", { bubbles: true }));
}
