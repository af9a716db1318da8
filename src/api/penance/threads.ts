import { crewIn } from "../../data/pieces";
import type { Shop } from "../../rules/penance/campaign/shop-tables";
import type { CasketStatus, Fibre, ThreadState } from "../../rules/penance/threads/thread-tables";
import { statusOf } from "../../rules/penance/threads/threads";
import type { ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { asPilot } from "./pilot";
import { order, resolve, type Forceable, type Target } from "../targets";

/** How disabled a casket is, counting its pilot's lost fingers. It reads, and changes nothing. */
export function status(casket: Target): CasketStatus {
  const { actor } = resolve(casket);
  return actor.isType("casket") ? statusOf(crewIn(actor)) : refuse("wrongType", {}, actor.uuid);
}

export function setThread(
  casket: Target,
  thread: number,
  state: ThreadState,
  { fibre }: { fibre?: Fibre } = {},
): Promise<ActionResult> {
  return order((name) => ({ type: "setThread", casket: name.one(casket), thread, state, fibre }));
}

/** The GM's dramatic snap, of a random thread unless one is named. */
export function snapThread(casket: Target, thread?: number): Promise<ActionResult> {
  return order((name) => ({ type: "snapThread", casket: name.one(casket), thread }));
}

export function threadRebellion(casket: Target): Promise<ActionResult> {
  return order((name) => ({ type: "threadRebellion", casket: name.one(casket) }));
}

export function fieldRepair(
  repairer: Target,
  casket: Target,
  thread: number,
  { force }: Forceable = {},
): Promise<ActionResult> {
  return order(
    (name) => ({ type: "fieldRepair", repairer: asPilot(repairer).uuid, casket: name.one(casket), thread }),
    { force },
  );
}

export function replaceThreads(
  casket: Target,
  shop: Shop,
  threads: number[],
  { force }: Forceable = {},
): Promise<ActionResult> {
  return order((name) => ({ type: "replaceThreads", casket: name.one(casket), shop, threads }), { force });
}

export function precisionControl(casket: Target, { force }: Forceable = {}): Promise<ActionResult> {
  return order((name) => ({ type: "precisionControl", casket: name.one(casket) }), { force });
}

export function overcharge(casket: Target, { force }: Forceable = {}): Promise<ActionResult> {
  return order((name) => ({ type: "overcharge", casket: name.one(casket) }), { force });
}

export function disconnect(casket: Target, threads: number[]): Promise<ActionResult> {
  return order((name) => ({ type: "disconnect", casket: name.one(casket), threads }));
}

/** With no rescuer, it is the GM who says that the pilot is out. */
export function extract(
  casket: Target,
  { rescuer, force }: { rescuer?: Target } & Forceable = {},
): Promise<ActionResult> {
  return order(
    (name) => ({
      type: "extract",
      casket: name.one(casket),
      rescuer: rescuer === undefined ? undefined : asPilot(rescuer).uuid,
    }),
    { force },
  );
}

export function tickExtraction(casket: Target): Promise<ActionResult> {
  return order((name) => ({ type: "tickExtraction", casket: name.one(casket) }));
}
