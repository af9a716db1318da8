import type { ActionResult } from "../actions/commands";
import { refuse } from "../actions/errors";
import { idForOwed } from "../actions/ids";
import type { SendOptions } from "../actions/send";
import { heroPiece } from "../data/heroes/pieces";
import { everyActor } from "../data/world";
import { isDown } from "../rules/heroes/condition";
import type { Pool } from "../rules/heroes/schemas";
import type { Demand } from "../rules/heroes/state";
import { objectIn, optionsIn } from "./arguments";
import { order } from "./order";
import { resolve, type Forceable, type Target } from "./targets";

interface Described extends Forceable {
  description?: string;
}

export async function act(
  hero: Target,
  pool: Pool,
  targetNumber: number,
  options?: Described,
): Promise<ActionResult> {
  const { attribute, ability } = objectIn("pool", pool);
  const { description = "", force } = optionsIn(options);
  return await order(
    (name) => ({ type: "act", hero: name.one(hero), attribute, ability, targetNumber, description }),
    { force },
  );
}

/** An opposed action. The target's owner answers it with `oppose`; if it is an attack, a win does damage. */
export async function challenge(
  hero: Target,
  pool: Pool,
  target: Target,
  options?: { attack?: boolean } & Described,
): Promise<ActionResult> {
  const { attribute, ability } = objectIn("pool", pool);
  const { attack = false, description = "", force } = optionsIn(options);
  return await order(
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

export async function oppose(target: Target, pool: Pool, which: Answering = {}): Promise<ActionResult> {
  const { attribute, ability } = objectIn("pool", pool);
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
  which: Answering,
  kind?: Demand["kind"],
): { hero: string; demand: Demand; options: SendOptions } {
  const { cause } = optionsIn(which);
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
    const heroes = everyActor().filter((actor) => actor.isType("hero") && isDown(heroPiece(actor)));
    if (heroes.length === 0) refuse(game.user.isGM ? "nobodyDown" : "gmOnly");
    return { type: "nextScene", heroes: name.all(heroes) };
  });
}
