import { refuse } from "../actions/errors";
import { documentAt, isActor } from "../platform/documents";
import type { Reason } from "../rules/core/play";
import { MAX_TARGETS } from "../rules/core/schemas";

/** An Actor, a Token or its document, or the UUID of either. */
export type Target =
  | Actor.Implementation
  | TokenDocument.Implementation
  | foundry.canvas.placeables.Token.Implementation
  | string;
export type Targets = Target | Iterable<Target>;

export interface Forceable {
  /** For a GM: go ahead although the rules object. */
  force?: boolean;
}

export interface Pointed {
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null;
}

export function resolve(target: Target | null | undefined): Pointed {
  if (!target) refuse("noTarget");
  const named = typeof target === "string" ? documentAt(target) : target;
  const found = named instanceof foundry.canvas.placeables.Token ? named.document : named;
  if (typeof target === "string" && target.startsWith("Compendium.")) refuse("notInWorld");

  const token = found instanceof TokenDocument ? found : null;
  const actor = token ? (token.actor ?? refuse("noActor", { token: token.name })) : found;
  if (!isActor(actor)) refuse(whyNoActor(found), {}, "");
  if (actor.pack) refuse("notInWorld");
  return { actor, token: token ?? actor.token };
}

function whyNoActor(found: unknown): Reason {
  if (found instanceof foundry.abstract.Document) return "noTarget";
  return found ? "notAnActor" : "missing";
}

export function resolveAll(targets: Targets | null | undefined): Pointed[] {
  const all = listOf(targets).map(resolve);
  return all.length > 0 ? all : refuse("noTarget");
}

/** Counts as it reads, so that a list without end is refused as quickly as a long one. */
export function listOf(targets: Targets | null | undefined): Target[] {
  const all: Target[] = [];
  for (const target of isList(targets) ? targets : [targets ?? refuse("noTarget")]) {
    if (all.push(target) > MAX_TARGETS)
      refuse("malformed", { field: "targets", expected: "set", max: MAX_TARGETS });
  }
  return all;
}

function isList(targets: Targets | null | undefined): targets is Iterable<Target> {
  return typeof targets === "object" && targets !== null && Symbol.iterator in targets;
}
