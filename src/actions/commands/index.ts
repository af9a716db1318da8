import type { ActionEvent } from "../../data/action-record";
import { isData } from "../../platform/documents";
import type { HeroCommand } from "../../rules/heroes/commands";
import type { PenanceCommand } from "../../rules/penance/commands";
import { refuse } from "../errors";
import { anything, id, record, type Shape } from "../shape";
import { HERO_TERMS } from "./heroes";
import { PENANCE_TERMS } from "./penance";
import { GM, type Terms } from "./terms";

export interface UndoCommand {
  type: "undo";
  action: string;
}

export type Command = PenanceCommand | HeroCommand | UndoCommand;

export interface ActionResult {
  id: string;
  events: readonly ActionEvent[];
}

/** What the `penance.action` hook is told. */
export interface ActionNotice extends ActionResult {
  type: string;
  userId: string;
}

// Who may undo depends on the action, and is settled once that is found.
const UNDO_TERMS: Terms<Omit<UndoCommand, "type">> = { fields: { action: id }, needs: () => [] };
const TERMS = new Map<unknown, Terms<object>>(
  Object.entries({ ...PENANCE_TERMS, ...HERO_TERMS, undo: UNDO_TERMS }),
);

export function isHeroCommand(command: Command): command is HeroCommand {
  return command.type in HERO_TERMS;
}

function termsOf(type: unknown): Terms<object> {
  return TERMS.get(type) ?? refuse("malformed", { field: "type" });
}

function shapeOf(type: unknown): Shape<object> {
  return record<object>({ type: anything, ...termsOf(type).fields });
}

export function readCommand(value: unknown): Command {
  const flaw = shapeOf(isData(value) ? value.type : null).flaw(value);
  return flaw === null ? (value as Command) : refuse("malformed", { field: flaw });
}

export function actorsNamedBy(command: Command): string[] {
  return shapeOf(command.type).actors(command);
}

/** The UUIDs of the actors that the sender must own, or null where only a GM may send the command. */
export function rightsFor(command: Command): string[] | null {
  const needs = termsOf(command.type).needs(command);
  return needs === GM ? null : [needs].flat();
}
