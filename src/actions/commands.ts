import * as v from "valibot";
import type { ActionEvent } from "../data/action-record";
import { gameOf, type AnyGame, type GameCommand } from "../data/games";
import { isData } from "../platform/documents";
import type { Change } from "../rules/core/changes";
import type { AnyCommandSpec } from "../rules/core/command";
import { flawIn } from "../rules/core/flaws";
import type { Played } from "../rules/core/history";
import { documentId, piecesIn } from "../rules/core/schemas";
import { refuse } from "./errors";

const UNDO = v.strictObject({ type: v.literal("undo"), action: documentId });
export type UndoCommand = v.InferOutput<typeof UNDO>;

export type Command = GameCommand | UndoCommand;

/** What an action will do, worked out with nothing written. */
export interface Plan {
  events: ActionEvent[];
  changes: Change[];
  /** The UUIDs of all who are concerned. */
  actors: string[];
  undoes: string[];
  played?: Played;
  /** The piece whose changes a person has made already. */
  made?: string;
}

export interface ActionResult {
  id: string;
  events: readonly ActionEvent[];
}

/** What the `penance.action` hook is told. */
export interface ActionNotice extends ActionResult {
  type: string;
  userId: string;
}

export function definitionOf(type: string): { rules: AnyGame; spec: AnyCommandSpec } {
  const rules = gameOf(type);
  const spec = rules?.commands[type];
  return rules && spec ? { rules, spec } : refuse("malformed", { field: "type" });
}

/** Checks a command from outside, and fills in its defaults. */
export function readCommand(value: unknown): Command {
  const type = isData(value) ? String(value.type) : "";
  if (type === "undo") return parse(UNDO, value);
  return parse(v.strictObject({ ...definitionOf(type).spec.schema, type: v.string() }), value) as GameCommand;
}

export function parse<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : refuse("malformed", flawIn(schema, result.issues));
}

export function piecesNamedBy(command: GameCommand): string[] {
  return piecesIn(v.object(definitionOf(command.type).spec.schema), command);
}
