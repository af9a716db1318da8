import { signed, t } from "../../platform/text";
import { toFraction, toNumber, type Chance } from "../../rules/core/chance";
import { total, type Modifier } from "../../rules/core/modifiers";

export function sourceOf({ source, name, because }: Modifier): string {
  const words = name ?? t(`Source.${source}`);
  return because ? t("Board.because", { source: words, because: t(`Obstacle.${because}`) }) : words;
}

/** "+2 Grit, −1 Trauma". */
export function spelledOut(parts: readonly Modifier[]): string {
  return parts.map((part) => `${signed(part.value)} ${sourceOf(part)}`).join(", ");
}

/** A derived number for the `figure` partial, which explains it on hover and to a screen reader. */
export interface Figure {
  label: string;
  value: string;
  why: string;
  /** What has moved it from its usual value, or "". */
  causes: string;
}

const USUAL_SOURCES = ["class", "base", "piloting", "defense"];

export function figure(
  label: string,
  parts: readonly Modifier[],
  show: (value: number) => string = String,
): Figure {
  const why = spelledOut(parts) || t("Sheet.nothingApplies");
  return {
    label,
    value: show(total(parts)),
    why,
    causes: spelledOut(parts.filter(({ source }) => !USUAL_SOURCES.includes(source))),
  };
}

/** A chance for the `odds` partial. Rounding never turns a small chance into none, or a large one into certainty. */
export interface Odds {
  label: string;
  tone: string;
  percent: string;
  /** The exact chance, where it is short enough to read. */
  fraction: string;
  share: number;
  note?: string;
}

const LONGEST_FRACTION = 11;

export function odds(label: string, chance: Chance, tone = "plain"): Odds {
  const share = toNumber(chance);
  const certain = chance.outOf === 1n;
  const rounded = Math.round(share * 1000) / 10;
  const shown = certain ? rounded : Math.min(99.9, Math.max(0.1, rounded));
  const bound = shown > 50 ? ">" : "<";
  const fraction = toFraction(chance);
  return {
    label,
    tone,
    percent: `${shown === rounded ? "" : bound}${shown}%`,
    fraction: certain || fraction.length > LONGEST_FRACTION ? "" : fraction,
    share: share * 100,
  };
}

/** For `selectOptions`: each value's label. */
export type Choices = Record<string, string>;

/** Choices that are each named by a key under the prefix. */
export function options(values: readonly (string | number)[], prefix: string, suffix = ""): Choices {
  return Object.fromEntries(values.map((value) => [value, t(`${prefix}.${value}${suffix}`)]));
}

export interface Pip {
  value: number;
  filled: boolean;
}

/** Marks for a row of pips, of which the first so many are filled. */
export function pips(filled: number, count: number): Pip[] {
  return Array.from({ length: count }, (_, index) => ({ value: index + 1, filled: index < filled }));
}

export interface Level {
  value: number;
  max: number;
  share: number;
}

/** A level against its maximum, with the share of a bar that it fills. */
export function level(value: number, max: number): Level {
  return { value, max, share: Math.min(100, (100 * value) / max) };
}

/** "1d6 +1", and apart from it what makes that up: "Grit +2, Elf −1". `key` is the words for the die. */
export function rollWords(key: string, parts: readonly Modifier[]): Omit<Forecast, "odds"> {
  return {
    formula: t(key, { modifier: total(parts) === 0 ? "" : signed(total(parts)) }).trim(),
    why: parts.map((part) => `${sourceOf(part)} ${signed(part.value)}`).join(", "),
  };
}

/** For the `grit-roll` partial: what will be rolled, where its modifier comes from, and how it may fall. */
export interface Forecast {
  formula: string;
  why: string;
  odds: Odds[];
}
