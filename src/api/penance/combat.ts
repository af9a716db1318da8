import { readSituation, tokenOf, viewedSceneId } from "../../data/map";
import type { Situation } from "../../rules/penance/commands";
import type { Component } from "../../rules/penance/combat/casket-tables";
import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { idForCause } from "../../actions/ids";
import { recordOf } from "../../actions/records";
import { order, resolve, type Forceable, type Pointed, type Target, type Targets } from "../targets";

export interface AttackOptions extends Forceable {
  target?: Target;
  /** Rolled if left out. */
  component?: Component;
  /** Anything to take in place of what the map says. */
  situation?: Partial<Situation>;
}

/** An actor with its token on the scene in view, if it was not named by one. */
export function onTheMap(target: Target): Pointed {
  const { actor, token } = resolve(target);
  return { actor, token: token ?? tokenOf(actor, viewedSceneId()) };
}

/** `weapon` is the id of one of the attacker's weapon Items. The hit is dealt by `applyAttack`. */
export function attack(
  attacker: Target,
  weapon: string,
  { target, component, situation, force }: AttackOptions = {},
): Promise<ActionResult> {
  return order(
    (name) => ({
      type: "attack",
      attacker: name.one(attacker),
      weapon,
      target: target === undefined ? undefined : name.one(target),
      component,
      situation: {
        ...readSituation(onTheMap(attacker), target === undefined ? null : onTheMap(target)),
        ...situation,
      },
    }),
    { force },
  );
}

/** The id under which an attack's hit is, or would be, dealt to a target. */
function idOfHit(attackId: string, target: string): string {
  return idForCause("hit", attackId, target);
}

/** Deals an attack's hit, once: to its own target, or to `target` if it had none. */
export async function applyAttack(attackId: string, target?: Target): Promise<ActionResult> {
  const record = recordOf(attackId) ?? refuse("noRecord");
  const report = record.action.events.find((event) => event.type === "attack");
  const hit = report?.hit ?? refuse("nothingToApply");
  const victim = report?.target ? report.target : target;
  const id = idOfHit(attackId, resolve(victim).actor.uuid);
  return await order((name) => ({ type: "damage", targets: name.all(victim ?? []), hit }), {
    id,
    cause: attackId,
  });
}

/** Pays for a move made by hand. A token dragged on its turn pays by itself. */
export function move(actor: Target, hexes: number, { force }: Forceable = {}): Promise<ActionResult> {
  return order((name) => ({ type: "move", actor: name.one(actor), hexes }), { force });
}

/** Pays for turning so many sides to the right, or to the left if negative. */
export function pivot(casket: Target, sides: number, { force }: Forceable = {}): Promise<ActionResult> {
  return order((name) => ({ type: "pivot", casket: name.one(casket), sides }), { force });
}

export function vent(casket: Target, { force }: Forceable = {}): Promise<ActionResult> {
  return order((name) => ({ type: "vent", casket: name.one(casket) }), { force });
}

// The combat tracker does the rest by itself. These are for a table that keeps turns without it.

export function rollInitiative(actors: Targets): Promise<ActionResult> {
  return order((name) => ({ type: "rollInitiative", actors: name.all(actors) }));
}

export function startTurn(actor: Target): Promise<ActionResult> {
  return order((name) => ({ type: "startTurn", actor: name.one(actor) }));
}

export function endTurn(actor: Target): Promise<ActionResult> {
  return order((name) => ({ type: "endTurn", actor: name.one(actor) }));
}

export function endCombat(actors: Targets): Promise<ActionResult> {
  return order((name) => ({ type: "endCombat", actors: name.all(actors) }));
}
