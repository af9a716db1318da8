import { nameOn } from "../../../data/appearance";
import { distanceOn } from "../../../data/map";
import { casketOfPilot } from "../../../data/penance/pilot/links";
import { worldActor } from "../../../platform/documents";
import { notify, t } from "../../../platform/text";
import { breachesOf, MUSTER, type Follower } from "../../../rules/penance/units/muster";

/** Tells the GM where the support units in a fight break the limit on them. It stops nothing. */
export function warnOfMuster(combat: Combat.Implementation): void {
  for (const breach of breachesOf(combat.turns.flatMap(asFollower))) {
    const names = {
      casket: nameOn(null, breach.casket),
      unit: "unit" in breach ? nameOn(null, breach.unit) : "",
    };
    notify("warn", t(`Support.${breach.rule}`, { ...MUSTER, ...breach, ...names }));
  }
}

function asFollower({ actor, token, isDefeated }: Combatant.Implementation): Follower[] {
  if (!actor?.isType("support") || isDefeated) return [];
  const pilot = worldActor(actor.system.commander);
  const casket = pilot?.isType("pilot") ? casketOfPilot(pilot) : null;
  if (!casket) return [];
  const distance = distanceOn(token?.parent?.id ?? "", [actor.uuid, casket.uuid]);
  return [{ unit: actor.uuid, casket: casket.uuid, distance }];
}
