import type { ActionEvent } from "../../data/action-record";
import type { TemplateContext } from "../../platform/applications";
import { askForAnotherPart } from "../parts";

export type Tone = "plain" | "good" | "warn" | "bad" | "void";

/** One thing that happened, as a message shows it. Every string is plain text. */
export interface Line {
  /** A Font Awesome name, without its prefix. */
  icon: string;
  text: string;
  detail?: string;
  tone?: Tone;
  /** The number that the line is about: a die, a total, an amount. */
  figure?: string | number;
  /** Narration. A line that has it is set apart from the others. */
  quote?: string;
  /** A new entry in the log starts with it, as it does with a turn. */
  opensRun?: boolean;
  /** Bookkeeping, shown small. A message with nothing else is one quiet line. */
  routine?: boolean;
  /** A partial to draw beneath the line, and what to give it. */
  more?: { partial: string; context: TemplateContext };
  /** Likewise in place of its words, which the partial must still give a screen reader. */
  instead?: { partial: string; context: TemplateContext };
  /** Text that floats up from the token. */
  floats?: string;
  alarm?: boolean;
}

/** What a line is told of the message that it is on, and of who is reading. */
export interface Reader {
  name(uuid: string): string;
  /** Whether the reader may know this actor's numbers. */
  knows(uuid: string): boolean;
}

export type Lines<Event extends ActionEvent> = {
  [Type in Event["type"]]: (event: Extract<Event, { type: Type }>, reader: Reader) => Line | null;
};

const tellers: Partial<Lines<ActionEvent>> = {};

/** A whole action told at once, in place of a line for each event. */
export interface Summary {
  heading: string;
  partial: string;
  context: TemplateContext;
}

type Summarise = (events: readonly ActionEvent[], reader: Reader) => Summary;

const summaries = new Map<string, Summarise>();

export function addSummary(command: string, summarise: Summarise): void {
  summaries.set(command, summarise);
}

export function summariserFor(command: string): Summarise | undefined {
  return summaries.get(command);
}

/** Adds a game's, or a feature's, share in drawing messages. */
export function addLines(lines: Partial<Lines<ActionEvent>>): void {
  Object.assign(tellers, lines);
}

const needs = new Map<string, () => Promise<unknown>>();

/** What the lines of some events read, but can do without. A message waits for it to load, or to fail. */
export function addNeed(types: readonly ActionEvent["type"][], load: () => Promise<unknown>): void {
  for (const type of types) needs.set(type, load);
}

export async function needsMet(events: readonly ActionEvent[]): Promise<void> {
  await Promise.allSettled(events.flatMap(({ type }) => needs.get(type)?.() ?? []));
}

export function lineFor(event: ActionEvent, reader: Reader): Line | null {
  const teller = tellers[event.type];
  if (!teller) askForAnotherPart();
  // Each type of event has its own teller, which the compiler cannot see from here.
  return teller?.(event as never, reader) ?? null;
}
