import type { ActionResult } from "../../actions/commands";
import { ActionError, refuse } from "../../actions/errors";
import { idForOwed } from "../../actions/ids";
import { nameOf } from "../../data/appearance";
import { pilotPiece } from "../../data/penance/pieces";
import { pilotOf, type PilotActor } from "../../data/penance/pilot/links";
import { baseOf } from "../../data/world";
import { listed, notify, t } from "../../platform/text";
import { isDead } from "../../rules/penance/crew";
import type { CheckKind, Trigger } from "../../rules/penance/pilot/pilot-tables";
import { optionsIn } from "../arguments";
import { order } from "../order";
import { listOf, resolve, resolveAll, type Forceable, type Target, type Targets } from "../targets";

/** Wherever a pilot is asked for, their casket will do: that is the token that a player has to hand. */
export function asPilot(target: Target): PilotActor {
  const { actor } = resolve(target);
  if (actor.isType("pilot")) return actor;
  if (!actor.isType("casket")) refuse("wrongType", {}, actor.uuid);
  const pilot = pilotOf(actor);
  if (!pilot) throw new ActionError({ reason: "noPilot", actor: actor.uuid });
  return pilot;
}

export function asPilots(targets: Targets): PilotActor[] {
  return resolveAll(targets).map(({ actor }) => asPilot(actor));
}

/**
 * Links a pilot to a casket, in place of any other. An unlinked token has no pilot of its own, so it stands here
 * for the casket that it was made from. Tokens placed from now on share the casket's state.
 */
export async function link(pilot: Target, casket: Target, options?: Forceable): Promise<ActionResult> {
  const { force } = optionsIn(options);
  const base = (target: Target): string => baseOf(resolve(target).actor).uuid;
  return await order(() => ({ type: "link", pilot: base(pilot), casket: base(casket) }), { force });
}

/**
 * Rolls the checks that a pilot owes: those that the action `cause` left, or else all of them.
 * Each cause's checks are an action of their own, to be undone with it. The result has the last one's id.
 */
export async function rollPending(
  target: Target,
  options?: { cause?: string; modifier?: number },
): Promise<ActionResult> {
  const { cause: only, modifier } = optionsIn(options);
  const { uuid: pilot, system } = asPilot(target);
  const causes = new Set(
    system.pending.map(({ cause }) => cause).filter((cause) => cause === (only ?? cause)),
  );
  const results: ActionResult[] = [];
  for (const cause of causes) {
    const check = asPilot(pilot).system.pending.find((waiting) => waiting.cause === cause);
    // An earlier check may have killed the pilot, which drops the rest.
    if (!check) continue;
    const id = idForOwed("check", pilot, check.id);
    results.push(await order(() => ({ type: "rollPending", pilot, cause, modifier }), { id, cause }));
  }
  const { id } = results.at(-1) ?? refuse("noCheck", {}, pilot);
  return { id, events: results.flatMap(({ events }) => events) };
}

/**
 * The GM leaves each pilot owing a check. A selection often takes in an enemy, so whoever has no living pilot is
 * left out, and the GM is told. If that is everyone, the call is refused.
 */
export async function callCheck(
  targets: Targets,
  options?: { kind?: CheckKind; trigger?: Trigger },
): Promise<ActionResult> {
  const { kind = "grit", trigger = "other" } = optionsIn(options);
  const given = listOf(targets);
  const names = given.map(nameIfLeftOut);
  const able = given.filter((_target, at) => names[at] === null);
  const result = await order((name) => ({
    type: "callCheck",
    pilots: name.all(asPilots(able.length > 0 ? able : given)),
    kind,
    trigger,
  }));
  const leftOut = [...new Set(names.flatMap((name) => name ?? []))];
  if (leftOut.length > 0) notify("info", t("Check.leftOut", { names: listed(leftOut) }));
  return result;
}

/** The name of a target that has no living pilot, or null for one that has. */
function nameIfLeftOut(target: Target): string | null {
  try {
    const pilot = asPilot(target);
    return isDead(pilotPiece(pilot)) ? pilot.name : null;
  } catch (error) {
    if (!(error instanceof ActionError)) throw error;
    const { reason, actor = "", details } = error.refusal;
    if (!["noPilot", "wrongType", "noActor"].includes(reason)) throw error;
    return String(details?.token ?? nameOf(actor));
  }
}

export async function waiveCheck(target: Target, check: string): Promise<ActionResult> {
  const { uuid: pilot, system } = asPilot(target);
  const cause = system.pending.find(({ id }) => id === check)?.cause;
  return await order(() => ({ type: "waiveCheck", pilot, check }), { cause });
}
