import { everyPilot, type PilotActor } from "../../../data/penance/pilot/links";
import { homeOf } from "../../../data/penance/settlement/settlements";
import { byName } from "../../../platform/text";

/** More rows than this are no longer a glance, and are slow to draw. */
const MOST_LISTED = 24;

/**
 * The pilots of the mission window: the players', or everyone in a world where no pilot has a player.
 * Those on a mission or a settlement's roster, and those that the GM has `added`, are listed whatever their number.
 */
export function roster(added: ReadonlySet<string>): { pilots: PilotActor[]; unlisted: number } {
  const all = everyPilot().filter(({ system }) => !system.retired);
  const played = all.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const usual = played.length > 0 ? played : all;
  const called = all.filter(
    (pilot) => pilot.system.mission.id !== "" || added.has(pilot.uuid) || homeOf(pilot) !== null,
  );
  const listed = new Set([...usual.slice(0, MOST_LISTED), ...called]);
  return {
    pilots: [...listed].sort(byName),
    unlisted: usual.filter((pilot) => !listed.has(pilot)).length,
  };
}
