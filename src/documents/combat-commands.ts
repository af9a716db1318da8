import { attempt } from "../actions/attempt";
import type { ActionResult, Command } from "../actions/commands";
import { idForCause } from "../actions/ids";
import { order, type Naming } from "../api/order";
import type { Target } from "../api/targets";
import { isUnit } from "../data/world";

/** Every tab of the active GM runs the tracker, so each command goes under an id that follows from its cause. */
export function sendFor(
  combat: Combat.Implementation,
  cause: (string | number)[],
  write: (name: Naming) => Command,
  force = false,
  /** The action that it is undone with. */
  follows = "",
): Promise<ActionResult | null> {
  return attempt(() =>
    order(write, { automatic: true, force, cause: follows, id: idForCause(combat.id ?? "", ...cause) }),
  );
}

/** A combatant as the target of a command, if it is one whose turns have rules: a hero's have none. */
export function unitOf({ actor, token }: Combatant.Implementation): Target[] {
  if (!actor || !(isUnit(actor) || actor.isType("pilot"))) return [];
  return [token?.actor ? token : actor];
}
