import { STATUSES, statusesOf, type Status } from "../../data/statuses";
import { effectFor, effectIdOf, writeTogether, type IconWrite } from "../../platform/writes";
import { confirmClaim, roundTrip } from "./claim";
import { MOST_AT_ONCE } from "./progress";

/** The icons that an actor should have and lacks, or has and should not. */
export function wrongStatuses(actor: Actor.Implementation): Status[] {
  const wanted = statusesOf(actor);
  return STATUSES.filter((status) => wanted.includes(status) !== actor.statuses.has(status));
}

/** Brings token icons in line with stored state. A failure loses only an icon, which the next action mends. */
export async function alignStatuses(actors: readonly Actor.Implementation[]): Promise<void> {
  const wrong = actors.filter((actor) => actor.isOwner && wrongStatuses(actor).length > 0);
  // World actors first, as an unlinked token inherits their icons.
  for (const isToken of [false, true]) {
    const waiting = wrong.filter((actor) => actor.isToken === isToken);
    while (waiting.length > 0) {
      const part = waiting.splice(0, MOST_AT_ONCE);
      for (const writeFor of [removal, addition]) await writeIcons(part, writeFor);
    }
  }
}

/** Foundry would float each status's name over the token, on top of the action's own text. */
const QUIETLY = { animate: false };

async function writeIcons(
  actors: readonly Actor.Implementation[],
  writeFor: (actor: Actor.Implementation) => IconWrite[] | Promise<IconWrite[]>,
): Promise<void> {
  for (const isRetry of [false, true]) {
    const writes = (await Promise.all(actors.map(async (actor) => await writeFor(actor)))).flat();
    if (writes.length === 0) return;
    await confirmClaim();
    await roundTrip(() => writeTogether(writes, QUIETLY, isRetry)).catch(console.warn);
  }
}

// An effect that the GM has disabled, or one of their own that gives a status, is left alone.

function removal(actor: Actor.Implementation): IconWrite[] {
  const unwanted = wrongStatuses(actor).filter((status) => actor.statuses.has(status));
  const ids = unwanted.map(effectIdOf).filter((id) => actor.effects.has(id));
  return ids.length > 0 ? [{ kind: "deleteEffects", actor, ids }] : [];
}

async function addition(actor: Actor.Implementation): Promise<IconWrite[]> {
  const lacking = wrongStatuses(actor).filter(
    (status) => !actor.statuses.has(status) && !actor.effects.has(effectIdOf(status)),
  );
  const effects = await Promise.all(lacking.map((status) => effectFor(status, status === "wrecked")));
  return effects.length > 0 ? [{ kind: "createEffects", actor, effects }] : [];
}
