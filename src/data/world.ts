/** The world's actors, and then those of its unlinked tokens on every scene. */
export function everyActor(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors, ...unlinked.flatMap((token) => token.actor ?? [])];
}

/** The world's actor that an unlinked token's was made from, or any other actor itself. */
export function baseOf(actor: Actor.Implementation): Actor.Implementation {
  return game.actors.get(actor.token?.actorId ?? "") ?? actor;
}

/** An actor's places in the tracker. `actor.inCombat` knows only the combat in view, and the referee may be elsewhere. */
export function combatantsOf(actor: Actor.Implementation): Combatant.Implementation[] {
  const { uuid, token } = actor;
  // A UUID is put together each time that it is read, which is slow in a large fight.
  const isOwn = (combatant: Combatant.Implementation): boolean =>
    token ? combatant.tokenId === token.id && combatant.actor?.uuid === uuid : combatant.actor === actor;
  return game.combats.contents.flatMap(({ combatants }) => combatants.filter(isOwn));
}

/** What stands on the map and fights. */
export type Unit = Actor.OfType<"casket"> | Actor.OfType<"support">;

export function isUnit(actor: Actor.Implementation | null): actor is Unit {
  return actor !== null && (actor.isType("casket") || actor.isType("support"));
}

export function isWrecked(actor: Actor.Implementation | null): boolean {
  return isUnit(actor) && actor.system.hp.value <= 0;
}

/** The actor, if this user may see its figures. */
export function observed<Seen extends Actor.Implementation>(actor: Seen | null): Seen | null {
  return actor?.testUserPermission(game.user, "OBSERVER") ? actor : null;
}
