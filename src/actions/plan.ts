import type { ActionEvent } from "../data/action-record";
import { hexesBetween, whereabouts } from "../data/map";
import { heroPieces, penancePieces, stateOf, type AnyPiece } from "../data/pieces";
import { penanceOptions } from "../data/settings";
import { worldActor } from "../platform/documents";
import { changesBetween, type Change } from "../rules/core/changes";
import type { Rolling } from "../rules/core/dice";
import type { Outcome, State } from "../rules/core/play";
import type { HeroCommand } from "../rules/heroes/commands";
import { playHeroes } from "../rules/heroes/game";
import type { PenanceCommand } from "../rules/penance/commands";
import { playPenance } from "../rules/penance/game";
import { actorsNamedBy, isHeroCommand, rightsFor, type Command } from "./commands";
import { ActionError, refuse } from "./errors";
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

/** What an action will do, worked out with nothing written. */
export interface Plan {
  events: ActionEvent[];
  changes: Change[];
  /** The UUIDs of all who are concerned. */
  actors: string[];
  undoes: string[];
}

/** Checks the asker's rights and runs the rule on the world as it is. The asker and the referee both do this. */
export function* planAction(order: Order, asker: User.Implementation): Rolling<Plan> {
  const { command } = order;
  if (order.forced && !asker.isGM) refuse("gmOnly");
  if (command.type === "undo") return planUndo(command, asker);
  checkRights(command, asker);
  if (recordOf(order.cause)?.undone) refuse("alreadyUndone");

  const state = stateOf(actorsNamedBy(command));
  const outcome = yield* play(state, command, order);
  if (!outcome.ok) {
    // The rules are shown only their own game's pieces, so to them the other game's are missing.
    const { refusal } = outcome;
    const isThere = refusal.reason === "missing" && worldActor(refusal.actor ?? "") !== null;
    throw new ActionError(isThere ? { ...refusal, reason: "wrongType" } : refusal);
  }
  const before = Object.fromEntries(Object.entries(state).filter(([id]) => id in outcome.state));
  return {
    events: outcome.events,
    changes: changesBetween(before, outcome.state),
    actors: Object.keys(before),
    undoes: [],
  };
}

function checkRights(command: Command, asker: User.Implementation): void {
  if (asker.isGM) return;
  for (const uuid of rightsFor(command) ?? refuse("gmOnly")) {
    if (worldActor(uuid)?.testUserPermission(asker, "OWNER") === false) refuse("notOwner", {}, uuid);
  }
}

function play(
  state: State<AnyPiece>,
  command: PenanceCommand | HeroCommand,
  { id: actionId, forced, scene }: Order,
): Rolling<Outcome<AnyPiece, ActionEvent>> {
  if (isHeroCommand(command))
    return playHeroes({ state: heroPieces(state), options: null, actionId, forced }, command);
  const setup = { state: penancePieces(state), options: penanceOptions(), actionId, forced };
  return playPenance(setup, measured(command, scene));
}

/** Help across the map is measured here, whatever distance the command claims. */
function measured(command: PenanceCommand, scene: string): PenanceCommand {
  if (command.type !== "fieldRepair" && command.type !== "extract") return command;
  const ally = command.type === "extract" ? command.rescuer : command.repairer;
  const [from, to] = [ally, command.casket].map((uuid) => {
    const actor = worldActor(uuid ?? "");
    return actor && whereabouts(actor, scene);
  });
  return { ...command, distance: (from && to && hexesBetween(from, to)) ?? undefined };
}
