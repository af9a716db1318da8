import type { GameCommand } from "../data/games";
import { distanceOn } from "../data/map";
import { mayWrite, stampAt, storeFor } from "../data/stores";
import { changesBetween, UnrecordableChange } from "../rules/core/changes";
import type { AnyCommandSpec } from "../rules/core/command";
import { noting, type Rolling } from "../rules/core/dice";
import type { Played } from "../rules/core/history";
import type { State } from "../rules/core/play";
import { definitionOf, piecesNamedBy, type Command, type Plan } from "./commands";
import { ActionError, refuse } from "./errors";
import { inItemOrder } from "./item-order";
import { recordOf } from "./records";
import { planUndo } from "./undo";

/** A command, with all else that decides what it does. */
export interface Order {
  id: string;
  command: Command;
  /** The action that it answers, or "". */
  cause: string;
  forced: boolean;
  /** The scene on which distances are measured. */
  scene: string;
}

/** Checks the asker's rights and runs the rule on the world as it is. The asker and the referee both do this. */
export function* planAction(order: Order, asker: User.Implementation): Rolling<Plan> {
  const { command } = order;
  if (order.forced && !asker.isGM) refuse("gmOnly");
  const plan =
    command.type === "undo" ? planUndo(command, asker) : planFrom(yield* tryRule(command, order, asker));
  const lost = plan.changes.find((change) => !storeFor(change.actor)?.canStore(change));
  if (lost) throw new UnrecordableChange(`${lost.actor} has no place for this change to ${lost.field}.`);
  return plan;
}

/** A rule that has run to its end. */
export interface Trial extends Pick<Plan, "events" | "made"> {
  command: GameCommand;
  played: Played;
  before: State;
  after: State;
  /** The pieces that it could reach only because they stand nearby. */
  around: string[];
}

/** As much of a plan as it takes to learn whether a command is refused. */
export function* tryRule(
  command: GameCommand,
  { id, cause, forced, scene }: Order,
  asker: User.Implementation,
): Rolling<Trial> {
  const { rules, spec } = definitionOf(command.type);
  const named = piecesNamedBy(command);
  if (!named.every(storeFor)) refuse("notAnActor");
  checkRights(spec.rights(command), asker);
  if (recordOf(cause)?.undone) refuse("alreadyUndone");

  const need = rules.mapNeed?.(command, named, scene) ?? spec.map?.(command);
  const onMap = (need && rules.surroundings?.(named, scene, need)) ?? [];
  const bystanders = rules.bystanders?.(command.type, named, scene) ?? [];
  const around = [...onMap, ...bystanders];
  const state = rules.read([...named, ...around], scene);
  const made = spec.alreadyDone?.(state, command);
  const ends = spec.measures?.(command);
  const measured = ends ? { ...command, distance: distanceOn(scene, ends) ?? undefined } : command;
  const played: Played = { command: measured, pieces: Object.keys(state), forced, throws: [] };
  const outcome = yield* noting(rules.play({ state, actionId: id, forced }, measured), played.throws);
  if (!outcome.ok) {
    // The rules are shown only their own game's pieces, so to them the other game's are missing.
    const { refusal } = outcome;
    const isThere = refusal.reason === "missing" && stampAt(refusal.actor ?? "") !== null;
    throw new ActionError(isThere ? { ...refusal, reason: "wrongType" } : refusal);
  }
  return { command, played, made, around, before: state, after: outcome.state, events: outcome.events };
}

function planFrom({ command, played, made, around, before, after, events }: Trial): Plan {
  const { itemLists } = definitionOf(command.type).rules;
  const changes = changesBetween(before, inItemOrder(before, after, itemLists));
  // Of all who stand on the map, only those who had a part are concerned.
  const told = around.length > 0 ? JSON.stringify([command, events, changes.map(({ actor }) => actor)]) : "";
  const actors = played.pieces.filter((piece) => !around.includes(piece) || told.includes(`"${piece}"`));
  return { events, changes, actors, played, made, undoes: [] };
}

function checkRights(needed: ReturnType<AnyCommandSpec["rights"]>, asker: User.Implementation): void {
  if (asker.isGM) return;
  for (const uuid of [needed ?? refuse("gmOnly")].flat()) {
    if (!mayWrite(uuid, asker)) refuse("notOwner", {}, uuid);
  }
}
