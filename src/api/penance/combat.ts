import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { idForCause, idForOwed } from "../../actions/ids";
import { recordOf } from "../../actions/records";
import { worldConverted } from "../../actions/send";
import { ActionRecord } from "../../data/action-record";
import { tokenOf, viewedSceneId } from "../../data/map";
import { isOutdated } from "../../data/migration";
import { readSituation } from "../../data/penance/combat/situation";
import { penanceState } from "../../data/penance/pieces";
import { leftWaitingBy } from "../../data/waiting";
import { everyActor, isUnit, type Unit } from "../../data/world";
import { worldActor } from "../../platform/documents";
import type { Component } from "../../rules/penance/combat/casket-tables";
import type { Situation } from "../../rules/penance/combat/schemas";
import { isHarmful } from "../../rules/penance/combat/waiting-hits";
import type { WaitingHit } from "../../rules/penance/state";
import { objectIn, optionsIn } from "../arguments";
import { order } from "../order";
import { resolve, type Forceable, type Pointed, type Target } from "../targets";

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
export async function attack(
  attacker: Target,
  weapon: string,
  options?: AttackOptions,
): Promise<ActionResult> {
  const { target, component, situation, force } = optionsIn(options);
  return await order(
    (name) => ({
      type: "attack",
      attacker: name.one(attacker),
      weapon,
      target: target === undefined ? undefined : name.one(target),
      component,
      situation: {
        ...readSituation(onTheMap(attacker), target === undefined ? null : onTheMap(target)),
        ...objectIn("situation", situation ?? {}),
      },
    }),
    { force },
  );
}

export interface HitChange {
  /** The damage, in place of what the attack left. The rest of the hit stays. */
  amount?: number;
  /** For a GM: whom it goes to, in place of its own target. */
  divertTo?: Target;
}

/** Deals an attack's hit, once: to its own target, or to `target` if it had none. */
export async function applyAttack(
  attackId: string,
  target?: Target,
  options?: HitChange,
): Promise<ActionResult> {
  const change = optionsIn(options);
  await worldConverted();
  const record = recordOf(attackId);
  // With the chat cleared, only a search can say where it waits.
  const holders = record ? [...leftWaitingBy(record.action).keys()].map(worldActor) : everyActor();
  for (const holder of holders.filter(isUnit)) {
    const waiting = holder.system.waiting.find(({ cause }) => cause === attackId);
    if (waiting) return await dealWaitingHit(holder, waiting, target, change);
  }
  if (change.amount !== undefined || change.divertTo) refuse("noHit");
  return await repeatApplication(record ?? refuse("noRecord"), target);
}

export async function dealWaitingHit(
  holder: Unit,
  { id, cause, hit, target: own }: WaitingHit,
  target?: Target,
  { amount = hit.amount, divertTo }: HitChange = {},
): Promise<ActionResult> {
  const victim = resolve(divertTo ?? (own || target));
  const diverted = own !== "" && own !== victim.actor.uuid;
  return await order(
    (name) => ({
      type: "damage",
      targets: name.all(victim.token ?? victim.actor),
      hit: { ...hit, amount },
      answers: { holder: holder.uuid, id, ...(diverted && { diverted }) },
    }),
    { id: idForOwed("hit", cause, victim.actor.uuid), cause },
  );
}

/** A hit that waits nowhere has been dealt, in which case the answer is the same again, or it does no harm. */
async function repeatApplication(
  { action, undone, format }: ActionRecord,
  target?: Target,
): Promise<ActionResult> {
  const report = action.events.find((event) => event.type === "attack");
  if (!report?.hit) refuse("nothingToApply");
  if (undone) refuse("alreadyUndone");
  if (report.dealt) return { id: action.id, events: action.events };
  const { hit } = report;
  const { uuid } = resolve(report.target || target).actor;
  const id = idForCause("hit", action.id, uuid);
  if (!recordOf(id) && isHarmful(hit, penanceState([uuid])[uuid] ?? null))
    refuse(format === 1 && isOutdated() ? "gmNeeded" : "noHit", {}, uuid);
  return await order(() => ({ type: "damage", targets: [uuid], hit }), { id, cause: action.id });
}
