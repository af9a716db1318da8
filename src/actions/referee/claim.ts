import * as v from "valibot";
import { setOwnFlag, userFlag } from "../../platform/documents";
import { reference, whole } from "../../rules/core/schemas";
import { isInGroup, ownGroup } from "../socket";
import { noteProgress } from "./progress";

// One user can be connected twice, so the referee is a tab. It is named in a flag on its own user,
// which even a player may write; among a group's users, the claim with the highest term holds.

const CLAIM = v.object({ tab: reference, term: whole(0, Number.MAX_SAFE_INTEGER) });
type Claim = v.InferOutput<typeof CLAIM>;

/** A new referee waits this long, for any write that the last one sent before it heard of the change. */
const HANDOVER_MS = 600;
/** News older than this may predate a takeover, as it does when a frozen tab wakes. */
const STALE_MS = 1000;
const MOST_TRIES = 5;
/** The wait after a write has failed. */
export const RETRY_MS = 150;

const thisTab = foundry.utils.randomID();
/** By the server's clock, the time up to which this tab has surely heard all that happened. */
let informedAt = 0;
/** One round trip serves all the writes that are made side by side. */
let catchingUp: Promise<void> | undefined;

/** Thrown out of an action by a tab that finds itself replaced. The new referee takes it from there. */
export class Deposed extends Error {}

export function standingClaim(): (Claim & { user: User.Implementation }) | null {
  const claims = game.users
    .filter((user) => isInGroup(user, ownGroup()))
    .flatMap((user) => {
      const claim = userFlag(user, "referee");
      return v.is(CLAIM, claim) ? [{ ...claim, user }] : [];
    });
  return claims.sort((a, b) => b.term - a.term || a.tab.localeCompare(b.tab, "en"))[0] ?? null;
}

export function holdsClaim(): boolean {
  return standingClaim()?.tab === thisTab;
}

export async function makeClaim(): Promise<void> {
  await roundTrip(() => setOwnFlag("referee", { tab: thisTab, term: (standingClaim()?.term ?? 0) + 1 }));
  await pause(HANDOVER_MS);
}

/** The server delivers in order, so hearing something that was sent at a time means having heard all before. */
export function informedSince(serverTime: number): void {
  const now = game.time.serverTime;
  informedAt = Math.max(informedAt > now ? 0 : informedAt, Math.min(serverTime, now));
}

/** A time that is still to come was read before the clock was put back, and says nothing. */
function isStale(): boolean {
  const age = game.time.serverTime - informedAt;
  return age > STALE_MS || age < 0;
}

/** Throws unless this tab is the referee. If its news is stale, it first makes a round trip to catch up. */
export async function confirmClaim(): Promise<void> {
  if (isStale()) await (catchingUp ??= catchUp().finally(() => (catchingUp = undefined)));
  if (!holdsClaim()) throw new Deposed();
  noteProgress();
}

/** A tab that cannot reach the server stands down, which leaves its requests waiting and not refused. */
async function catchUp(): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    try {
      await roundTrip(() => setOwnFlag("seen", foundry.utils.randomID()));
      return;
    } catch (error) {
      console.warn(error);
      await pause(RETRY_MS);
    }
  }
  throw new Deposed();
}

export async function roundTrip(write: () => Promise<unknown>): Promise<void> {
  const sentAt = game.time.serverTime;
  await write();
  informedSince(sentAt);
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => window.setTimeout(resolve, ms));
}
