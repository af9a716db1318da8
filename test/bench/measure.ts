import type { Page } from "@playwright/test";
import { test } from "../browser/harness";
import { SYSTEM_SCRIPT } from "../browser/penance/scripts";

const SAMPLE_MICROSECONDS = 100;

export function median(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Takes two measures by turns, each first as often as the other, so that a busy machine slows both alike. */
export async function byTurns(
  rounds: number,
  measure: () => Promise<number>,
  baseline: () => Promise<number>,
) {
  const taken = new Map([measure, baseline].map((take) => [take, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    for (const take of round % 2 ? [measure, baseline] : [baseline, measure])
      taken.get(take).push(await take());
  }
  const [values, baselines] = [taken.get(measure), taken.get(baseline)];
  // Pair by pair, as the machine's speed can change in mid-run and leave the two medians on either side of that.
  const ratio = median(values.map((value, round) => value / baselines[round]));
  return { value: median(values), baseline: median(baselines), ratio };
}

interface Figure {
  value: number;
  baseline?: number;
  ratio?: number;
  /** The least that any such measure can be. It is shown as a baseline, and has no part in the goal. */
  floor?: number;
  unit?: string;
  /** The most that the value may be, or with a baseline the most times that. A figure with none is only shown. */
  goal?: number;
}

export function report(
  measure: string,
  { value, baseline, ratio = value / baseline, floor, unit = "", goal }: Figure,
) {
  const shown = (amount: number) =>
    `${amount < 100 ? Number(amount.toPrecision(3)) : Math.round(amount)} ${unit}`.trim();
  const cells =
    baseline === undefined
      ? [floor === undefined ? "" : shown(floor), "", `≤ ${shown(goal)}`]
      : [shown(baseline), baseline ? `${ratio.toFixed(2)}×` : "", `≤ ${goal}×`];
  const met = (baseline ? ratio <= goal : value <= goal * (baseline ?? 1)) ? "yes" : "**no**";
  const verdict = goal === undefined ? ["", "", "", ""] : [...cells, met];
  test.info().annotations.push({
    type: "figure",
    description: `| ${[measure, shown(value), ...verdict].join(" | ")} |`,
  });
}

/** The milliseconds of `run` in which the system's script was on the stack, with all that it called but `except`. */
export async function timeInSystem(page: Page, run: () => Promise<unknown>, except: string[] = []) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await session.send("Profiler.start");
  await run();
  const { profile } = await session.send("Profiler.stop");
  await session.detach();

  const nodes = new Map(profile.nodes.map((node) => [node.id, node]));
  const inSystem = new Set<number>();
  const visit = (id: number, isBelowSystem: boolean) => {
    const { callFrame, children = [] } = nodes.get(id);
    if (except.includes(callFrame.functionName)) return;
    if (isBelowSystem || SYSTEM_SCRIPT.test(callFrame.url)) inSystem.add(id);
    for (const child of children) visit(child, inSystem.has(id));
  };
  visit(profile.nodes[0].id, false);

  // A long gap between samples is time that another process had the core, so each counts as a usual one.
  const samples = profile.samples.filter((id) => inSystem.has(id)).length;
  return (samples * median(profile.timeDeltas)) / 1000;
}

/** The milliseconds that one of the page's functions takes up to the end of layout, and with the next frame's paint. */
export function timeToDraw(page: Page, name: string) {
  return page.evaluate(async (name) => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    await nextFrame();
    await new Promise((resolve) => requestIdleCallback(resolve));

    const start = performance.now();
    await window[name]();
    document.body.getBoundingClientRect();
    const laidOut = performance.now() - start;

    // A frame's callbacks run just before it is painted, and the next task just after.
    await nextFrame();
    const frameStart = performance.now();
    await scheduler.postTask(() => null, { priority: "user-blocking" });
    return { laidOut, painted: laidOut + performance.now() - frameStart };
  }, name);
}
