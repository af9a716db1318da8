import { sum } from "../../src/rules/core/dice";
import type { PenanceEvent } from "../../src/rules/penance/events";
import { DEFAULT_OPTIONS, SNAP_DIAL, type PenanceOptions } from "../../src/rules/penance/options";
import { CREW, playArc } from "./arc";
import { Luck } from "./luck";

export interface Run {
  arcs: number;
  /** For each pair of ready decks. */
  duels: number;
  seed: number;
}

export type Setting = Pick<PenanceOptions, "snapOn" | "criticalSnaps">;

/** A mean for one casket or pilot over one arc, and the half-width of its 95% confidence interval. */
export interface Figure {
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
    const each = (wanted: PenanceEvent["type"]): number => perCasket(events, wanted);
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

/** How often something befell one of the crew in an arc. */
export function perCasket(events: PenanceEvent[], wanted: PenanceEvent["type"]): number {
  const isOurs = (actor: string): boolean => CREW.some(({ faction }) => actor.startsWith(faction));
  return events.filter(({ type, actor }) => type === wanted && isOurs(actor)).length / CREW.length;
}

export function withMargin({ mean, margin }: Figure): string {
  return `${mean.toFixed(2)} ± ${margin.toFixed(2)}`;
}

export function asPercent({ mean, margin }: Figure): string {
  return `${(mean * 100).toFixed(1)}% ± ${(margin * 100).toFixed(1)}`;
}

export function figure(samples: number[]): Figure {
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
    ...[snaps, wounds, wrecks].map(withMargin),
    asPercent(deaths),
  ]);
}
