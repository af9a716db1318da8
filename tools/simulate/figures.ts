import { sum } from "../../src/rules/core/dice";
import type { PenanceEvent } from "../../src/rules/penance/events";
import { DEFAULT_OPTIONS, SNAP_DIAL, type PenanceOptions } from "../../src/rules/penance/options";
import { CREW, playArc } from "./arc";
import { Luck } from "./luck";

export interface Run {
  arcs: number;
  seed: number;
}

type Setting = Pick<PenanceOptions, "snapOn" | "criticalSnaps">;

/** A mean for one casket or pilot over one arc, and the half-width of its 95% confidence interval. */
interface Figure {
  mean: number;
  margin: number;
}

export type Figures = Setting & Record<"snaps" | "wounds" | "deaths" | "wrecks", Figure>;

const CRITICAL_LABELS = { none: "Neither", execution: "Execution", critical: "Critical and Execution" };

export const SETTINGS: Setting[] = (["none", "execution", "critical"] as const).flatMap((criticalSnaps) =>
  SNAP_DIAL.map((snapOn) => ({ criticalSnaps, snapOn })),
);

export function simulate(setting: Setting, { arcs, seed }: Run): Figures {
  const luck = new Luck(seed);
  const counts = Array.from({ length: arcs }, () => {
    const events = playArc({ ...DEFAULT_OPTIONS, ...setting }, luck);
    const ours = events.filter(({ actor }) => CREW.some(({ faction }) => actor.startsWith(faction)));
    const each = (wanted: PenanceEvent["type"]): number =>
      ours.filter(({ type }) => type === wanted).length / CREW.length;
    return {
      snaps: each("threadSnapped"),
      wounds: each("woundTaken"),
      deaths: each("died"),
      wrecks: each("destroyed"),
    };
  });
  const of = (key: keyof (typeof counts)[number]): Figure => figure(counts.map((count) => count[key]));
  return { ...setting, snaps: of("snaps"), wounds: of("wounds"), deaths: of("deaths"), wrecks: of("wrecks") };
}

function figure(samples: number[]): Figure {
  const mean = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / Math.max(1, samples.length - 1);
  return { mean, margin: 1.96 * Math.sqrt(variance / samples.length) };
}

const COLUMNS = [
  "Criticals that snap   ",
  "Dial",
  "Snaps      ",
  "Wounds     ",
  "Wrecks     ",
  "Deaths      ",
];

function row(cells: string[]): string {
  return `| ${COLUMNS.map(({ length }, index) => (cells[index] ?? "").padEnd(length)).join(" | ")} |`;
}

/** The head of a Markdown table, whose rows come from `tableRow`. */
export const TABLE_HEAD = [COLUMNS, COLUMNS.map(({ length }) => "-".repeat(length))].map(row).join("\n");

export function tableRow({ criticalSnaps, snapOn, snaps, wounds, wrecks, deaths }: Figures): string {
  return row([
    CRITICAL_LABELS[criticalSnaps],
    snapOn === 6 ? "6" : `${snapOn}–6`,
    ...[snaps, wounds, wrecks].map(({ mean, margin }) => `${mean.toFixed(2)} ± ${margin.toFixed(2)}`),
    `${(deaths.mean * 100).toFixed(1)}% ± ${(deaths.margin * 100).toFixed(1)}`,
  ]);
}
