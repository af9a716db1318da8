import { storedAs } from "../platform/documents";
import { SystemModel } from "../platform/models";
import type { Change } from "../rules/core/changes";
import type { PastAction, Played } from "../rules/core/history";
import type { HeroEvent } from "../rules/heroes/events";
import type { PenanceEvent } from "../rules/penance/events";
import { count, flag, group, list, text } from "./fields";

/** The one event of an undo: `action` is the type of the command taken back. */
export interface UndoEvent {
  type: "undone";
  actor: string;
  action: string;
  consequences: number;
}

export type ActionEvent = PenanceEvent | HeroEvent | UndoEvent;

/** The format that this release stores, in a world and in each record. */
export const DATA_VERSION = 2;

const schema = () => ({
  /** The format that its events and changes are in. */
  format: count(1),
  /** The command's type. */
  command: text(),
  /** The id of the user who asked. */
  asker: text(),
  /** Names the request that it answered, which its asker may since have withdrawn. */
  ticket: text(),
  /** Its place among the records. Message times come from each client's own clock, so cannot order them. */
  sequence: count(),
  /** The id of the action that this one answers. */
  cause: text(),
  /** The GM let it through. */
  forced: flag(),
  events: list(new foundry.data.fields.ObjectField()),
  changes: list(new foundry.data.fields.ObjectField()),
  /** Its command, pieces and dice, by which undo runs it again. Empty for an undo, and in format 1. */
  played: new foundry.data.fields.ObjectField(),
  /** Each actor concerned, as the players knew them then. */
  faces: list(group({ actor: text(), name: text(), img: text(), hidden: flag() })),
  /** Each document to write to, with the stamp that it bore beforehand. */
  writes: list(group({ actor: text(), stamp: text() })),
  /** The ids of the actions that this one takes back. */
  undoes: list(text()),
  undone: flag(),
  /** It was not to be trusted when a GM last wrote to its message. See trust.ts. */
  altered: flag(),
});

/** What an action did. It is stored on the action's chat message, whose id is the action's. */
export class ActionRecord extends SystemModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static override defineSchema = schema;

  get action(): PastAction<ActionEvent> {
    return {
      id: this.parent.id ?? "",
      cause: this.cause,
      events: storedAs<ActionEvent>(this.events),
      changes: storedAs<Change>(this.changes),
      stands: !this.undone && this.undoes.length === 0,
      played: "command" in this.played ? (storedAs<Played>([this.played])[0] ?? null) : null,
    };
  }
}

export function recordOn(message: ChatMessage.Implementation | undefined): ActionRecord | null {
  const system: unknown = message?.system;
  return system instanceof ActionRecord ? system : null;
}
