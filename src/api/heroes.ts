import type { ActionResult } from "../actions/commands";
import { ActionError, refuse } from "../actions/errors";
import { idForOwed } from "../actions/ids";
import type { SendOptions } from "../actions/send";
import { everyActor } from "../data/world";
import type { Pool } from "../rules/heroes/schemas";
import type { Demand } from "../rules/heroes/state";
import { order } from "./order";
import { resolve, type Forceable, type Target } from "./targets";

interface Described extends Forceable {
  description?: string;
}

export function act(
  hero: Target,
  { attribute, ability }: Pool,
  targetNumber: number,
  { description = "", force }: Described = {},
): Promise<ActionResult> {
  return order(
    (name) => ({ type: "act", hero: name.one(hero), attribute, ability, targetNumber, description }),
    { force },
  );
}

/** An opposed action. The target's owner answers it with `oppose`; if it is an attack, a win does damage. */
export function challenge(
  hero: Target,
  { attribute, ability }: Pool,
  target: Target,
  { attack = false, description = "", force }: { attack?: boolean } & Described = {},
): Promise<ActionResult> {
  return order(
    (name) => ({
      type: "challenge",
      hero: name.one(hero),
      attribute,
      ability,
      target: name.one(target),
      attack,
      description,
    }),
    { force },
  );
}

/** Which waiting roll is meant: the one that the action `cause` left, or else the oldest. */
interface Answering {
  cause?: string;
}

export async function oppose(
  target: Target,
  { attribute, ability }: Pool,
  which: Answering = {},
): Promise<ActionResult> {
  const { hero, demand, options } = owed(target, which, "oppose");
  const { cause, opponent } = demand;
  return await order(() => ({ type: "oppose", hero, attribute, ability, cause, opponent }), options);
}

export async function rollGuts(target: Target, which: Answering = {}): Promise<ActionResult> {
  const { hero, demand, options } = owed(target, which, "guts");
  return await order(() => ({ type: "rollGuts", hero, cause: demand.cause }), options);
}

export async function dismissDemand(target: Target, which: Answering = {}): Promise<ActionResult> {
  const { hero, demand, options } = owed(target, which);
  return await order(() => ({ type: "dismissDemand", hero, cause: demand.cause }), options);
}

function owed(
  target: Target,
  { cause }: Answering,
  kind?: Demand["kind"],
): { hero: string; demand: Demand; options: SendOptions } {
  const { actor } = resolve(target);
  const hero = actor.uuid;
  if (!actor.isType("hero")) refuse("wrongType", {}, hero);
  const demand = actor.system.pending.find(
    (one) => one.cause === (cause ?? one.cause) && one.kind === (kind ?? one.kind),
  );
  if (!demand) refuse("noDemand", {}, hero);
  return { hero, demand, options: { id: idForOwed("demand", hero, demand.id), cause: demand.cause } };
}

/** Brings back everyone in the world who is down. */
export function nextScene(): Promise<ActionResult> {
  return order((name) => {
    const heroes = everyActor().filter((actor) => actor.isType("hero"));
    if (heroes.length === 0) throw new ActionError({ reason: "nobodyDown" });
    return { type: "nextScene", heroes: name.all(heroes) };
  });
}
