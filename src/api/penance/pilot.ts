import { pilotOf, type PilotActor } from "../../data/penance/pilot/links";
import { baseOf } from "../../data/world";
import { updateDocument } from "../../platform/documents";
import type { CheckKind, Trigger } from "../../rules/penance/pilot/pilot-tables";
import type { WoundCard } from "../../rules/penance/pilot/wound-tables";
import type { ActionResult } from "../../actions/commands";
import { ActionError, refuse } from "../../actions/errors";
import { idForOwed } from "../../actions/ids";
import { order, resolve, resolveAll, type Forceable, type Target, type Targets } from "../targets";

/** Wherever a pilot is asked for, their casket will do: that is the token that a table has to hand. */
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
 * Seats a pilot in a casket, unseating any other. An unlinked token has no pilot of its own, so it stands here
 * for the casket that it was made from. Tokens placed from now on share the casket's state.
 */
export async function link(pilot: Target, casket: Target, { force }: Forceable = {}): Promise<ActionResult> {
  const [linked, mount] = [baseOf(resolve(pilot).actor), baseOf(resolve(casket).actor)];
  const result = await order(() => ({ type: "link", pilot: linked.uuid, casket: mount.uuid }), { force });
  if (!mount.prototypeToken.actorLink) await updateDocument(mount, { prototypeToken: { actorLink: true } });
  return result;
}

export function unlink(pilot: Target, { force }: Forceable = {}): Promise<ActionResult> {
  return order(() => ({ type: "unlink", pilot: asPilot(pilot).uuid }), { force });
}

/** A Grit check that nothing is waiting for. */
export function rollGrit(
  pilot: Target,
  { trigger, modifier }: { trigger?: Trigger; modifier?: number } = {},
): Promise<ActionResult> {
  return order(() => ({ type: "rollGrit", pilot: asPilot(pilot).uuid, trigger, modifier }));
}

/**
 * Rolls the checks that a pilot owes: those that the action `cause` left, or else all of them.
 * Each cause's checks are an action of their own, to be undone with it. The result has the last one's id.
 */
export async function rollPending(
  target: Target,
  { cause: only, modifier }: { cause?: string; modifier?: number } = {},
): Promise<ActionResult> {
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

/** The GM leaves each pilot owing a check. */
export function callCheck(
  pilots: Targets,
  { kind = "grit", trigger = "other" }: { kind?: CheckKind; trigger?: Trigger } = {},
): Promise<ActionResult> {
  return order((name) => ({ type: "callCheck", pilots: name.all(asPilots(pilots)), kind, trigger }));
}

export async function waiveCheck(target: Target, check: string): Promise<ActionResult> {
  const { uuid: pilot, system } = asPilot(target);
  const cause = system.pending.find(({ id }) => id === check)?.cause;
  return await order(() => ({ type: "waiveCheck", pilot, check }), { cause });
}

export function pilotCheck(
  pilot: Target,
  dc: number,
  { thread, modifier, force }: { thread?: number; modifier?: number } & Forceable = {},
): Promise<ActionResult> {
  return order(() => ({ type: "pilotCheck", pilot: asPilot(pilot).uuid, dc, thread, modifier }), { force });
}

export function giveWound(pilot: Target, card: WoundCard): Promise<ActionResult> {
  return order(() => ({ type: "giveWound", pilot: asPilot(pilot).uuid, card }));
}

/** `wound` is the id of the wound Item. */
export function removeWound(pilot: Target, wound: string): Promise<ActionResult> {
  return order(() => ({ type: "removeWound", pilot: asPilot(pilot).uuid, wound }));
}
