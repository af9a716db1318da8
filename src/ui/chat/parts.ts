import type { ActionEvent, ActionRecord } from "../../data/action-record";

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
  /** Bookkeeping, shown small. A message with nothing else is one quiet line. */
  routine?: boolean;
  /** A partial to draw beneath the line, and what to give it. */
  more?: { partial: string; context: object };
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

/** The next step that a message offers. Without `run` it only says how the matter stands. */
export interface Prompt {
  /** Whom it is about. */
  actor: string;
  icon: string;
  label: string;
  detail?: string;
  /** A lesser choice, beside the main one. */
  minor?: boolean;
  run?(event: MouseEvent): unknown;
}

/** A game's, or a feature's, share in drawing messages. */
export interface MessagePart {
  lines?: Partial<Lines<ActionEvent>>;
  /** Asked again whenever the world changes, so it must read stored state and be quick. */
  prompts?(record: ActionRecord, reader: Reader): Prompt[];
}

const parts: MessagePart[] = [];

export function addMessagePart(part: MessagePart): void {
  parts.push(part);
}

export function lineFor(event: ActionEvent, reader: Reader): Line | null {
  const tell = parts.map(({ lines }) => lines?.[event.type]).find(Boolean);
  // The table gives each type of event its own teller, which the compiler cannot see from here.
  return tell?.(event as never, reader) ?? null;
}

export function promptsFor(record: ActionRecord, reader: Reader): Prompt[] {
  return parts.flatMap((part) => part.prompts?.(record, reader) ?? []);
}
