import type { TurnMark } from "../../../rules/penance/combat/schemas";
import { combatantsOf, isUnit } from "../../world";
import { partnerOf } from "../pilot/links";

// What the combat trackers say about an actor.

export function isFighting(actor: Actor.Implementation): boolean {
  return combatantsOf(actor).some(({ parent }) => parent.started);
}

/** The fight that an actor is in, itself or through its pilot or casket. Of several, it is the one last played. */
export function fightOf(actor: Actor.Implementation): Combat.Implementation | undefined {
  if (!game.combats.some(({ started }) => started)) return undefined;
  const playedAt = ({ _stats }: Combat.Implementation): number => _stats.modifiedTime ?? 0;
  return withPartner(actor)
    .flatMap(combatantsOf)
    .map(({ parent }) => parent)
    .filter(({ started }) => started)
    .sort((a, b) => playedAt(b) - playedAt(a))[0];
}

/** A pilot acts in their casket's turn, and a casket that is not listed itself acts in its pilot's. */
export function isOffTurn(actor: Actor.Implementation): boolean {
  const fight = fightOf(actor);
  if (!fight) return false;
  const hasOwnTurn = isUnit(actor) && combatantsOf(actor).some(({ parent }) => parent === fight);
  return !(hasOwnTurn ? [actor] : withPartner(actor)).some(
    ({ uuid }) => uuid === fight.combatant?.actor?.uuid,
  );
}

export function trackerTurnOf(actor: Actor.Implementation): TurnMark | null {
  const fight = fightOf(actor);
  const holder = fight?.combatant;
  if (!fight?.id || !holder?.id || holder.actor?.uuid !== actor.uuid) return null;
  return { combat: fight.id, round: fight.round, combatant: holder.id };
}

function withPartner(actor: Actor.Implementation): Actor.Implementation[] {
  return [actor, partnerOf(actor) ?? []].flat();
}
