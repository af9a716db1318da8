import type { ActionResult, Command } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { idForOwed } from "../../actions/ids";
import { fightOf, trackerTurnOf } from "../../data/penance/combat/fights";
import { scenarioOf } from "../../data/penance/scenarios/scenarios";
import type { Hex } from "../../rules/core/hex";
import { optionsIn } from "../arguments";
import { order } from "../order";
import { resolve, type Forceable, type Target } from "../targets";
import { onMap } from "./on-map";
import { turnHasStarted } from "./turn-start";

export interface ActivateOptions extends Forceable {
  /** One of its behaviour cards, by name, in place of what it has drawn. */
  card?: string;
  /** An enemy, in place of the one that it would pick. */
  target?: Target;
}

/** The command for a unit's turn, as its fight now stands. */
export function activation(actor: Actor.Implementation): Extract<Command, { type: "activate" }> {
  const scenario = scenarioOf(fightOf(actor))?.id;
  return { type: "activate", unit: actor.uuid, tracked: trackerTurnOf(actor) !== null, scenario };
}

/** In a tracked turn, two presses or two tabs ask for one action. */
export function activationId(actor: Actor.Implementation): string | undefined {
  const turn = trackerTurnOf(actor);
  return turn ? idForOwed("activate", JSON.stringify(turn)) : undefined;
}

/** Has a unit play its whole turn. */
export async function activate(unit: Target, options?: ActivateOptions): Promise<ActionResult> {
  const { card, target, force } = optionsIn(options);
  const player = onMap(unit);
  const { actor } = resolve(player);
  await turnHasStarted(actor);
  return await order(
    (name) => ({
      ...activation(actor),
      unit: name.one(player),
      card,
      target: target === undefined ? undefined : name.one(onMap(target)),
    }),
    { force, id: activationId(actor) },
  );
}

/** The command for one of a scenario's deeds. Null for a casket that is in no scenario's fight. */
export function deedBy(actor: Actor.Implementation): { casket: string; scenario: string } | null {
  const scenario = scenarioOf(fightOf(actor));
  return scenario && { casket: actor.uuid, scenario: scenario.id };
}

function deed(type: "plant" | "detonate" | "scan") {
  return async (casket: Target, options?: Forceable & { centre?: Hex }): Promise<ActionResult> => {
    const { centre, force } = optionsIn(options);
    const fields = deedBy(resolve(casket).actor) ?? refuse("noScenario");
    return await order((name) => ({ type, ...fields, casket: name.one(casket), ...(centre && { centre }) }), {
      force,
    });
  };
}

export const plant = deed("plant");
export const detonate = deed("detonate");
export const scan = deed("scan");
