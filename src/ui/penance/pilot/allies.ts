import { nameOf } from "../../../data/appearance";
import { hexesBetween, viewedSceneId, whereabouts } from "../../../data/map";
import {
  casketOfPilot,
  everyPilot,
  pilotOf,
  type CasketActor,
  type PilotActor,
} from "../../../data/penance/pilot/links";
import { plural, t } from "../../../platform/text";

// Who can be asked for help across the map, and who can be given it.

/** The caskets on this scene that the user may help, any that they have targeted first. */
export function casketsInSight(): CasketActor[] {
  const targeted = [...game.user.targets].map(({ document }) => document);
  return [...new Set([...targeted, ...(game.scenes.current?.tokens ?? [])])]
    .filter(isAlly)
    .flatMap(({ actor }) => (actor?.isType("casket") ? [actor] : []));
}

/** A list of enemies would tell a player what is out there, and how badly it is hurt. */
function isAlly({ actor, hidden, disposition }: TokenDocument.Implementation): boolean {
  if (game.user.isGM || actor?.isOwner) return true;
  return !hidden && (actor?.hasPlayerOwner === true || disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY);
}

export function isTargeted(casket: CasketActor): boolean {
  return [...game.user.targets].some(({ actor }) => actor === casket);
}

/** The pilots whom this user can send. A GM owns every pilot, so gets those on the scene. */
export function ownPilots(): PilotActor[] {
  const near = game.user.isGM ? casketsInSight().flatMap((casket) => pilotOf(casket) ?? []) : everyPilot();
  return near.filter(({ isOwner }) => isOwner);
}

/** Choices for `selectOptions`. */
export function actorChoices(actors: readonly Actor.Implementation[]): Record<string, string> {
  return Object.fromEntries(actors.map(({ uuid }) => [uuid, nameOf(uuid)]));
}

export function distanceInWords(pilot: PilotActor, casket: CasketActor): string {
  if (casketOfPilot(pilot) === casket) return t("Help.ownCasket");
  const [from, to] = [pilot, casket].map((actor) => whereabouts(actor, viewedSceneId()));
  const hexes = from && to ? hexesBetween(from, to) : null;
  return hexes === null ? t("Help.unmeasured") : plural("Help.hexes", hexes);
}
