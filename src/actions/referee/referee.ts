import { isFromNewerRelease } from "../../data/migration";
import { everyActor } from "../../data/world";
import { ActionError } from "../errors";
import { newestRecord } from "../records";
import { ANSWER_TIMEOUT_MS } from "../send";
import { conforms } from "../shape";
import { alignStatuses } from "./statuses";
import { hear, post, REQUEST, isInGroup, type Answer } from "../socket";
import { Deposed, holdsClaim, makeClaim, ownGroup, pause, standingClaim } from "./claim";
import { commit } from "./commit";
import { recover } from "./recover";

// Every tab on a group keeps each request until it hears it answered. The one that holds the claim
// works through them; the others watch, and take over if it falls silent.

/** How long the referee may take to say that it is there. Longer than news takes to go stale. */
const PATIENCE_MS = 2000;
/** How often it is asked, while a request waits. */
const WATCH_MS = 500;

interface Waiting {
  request: unknown;
  asker: User.Implementation;
  heardAt: number;
}

const waiting = new Map<string, Waiting>();
/** Tidying, which takes its turn between actions so that the two never cross. */
const chores = new Set<() => Promise<void>>();
/** Settles this tab's question of whether the referee is there. */
let learnOfReferee: ((isThere: boolean) => void) | undefined;
let attending: Promise<void> | null = null;
let calledAgain = false;
/** Requests wait for this tab's migration, whose writes could otherwise land on top of an action's. */
let migrated = Promise.resolve();

export function startReferee(migration: Promise<void>): void {
  migrated = migration;
  hear("ask", ({ group, ticket, request }, asker) => {
    if (group !== ownGroup() || waiting.has(ticket)) return;
    // A tab that wakes hears old requests, whose askers have long been told that nobody answered.
    if (conforms(request, REQUEST) && game.time.serverTime - request.sentAt > ANSWER_TIMEOUT_MS) return;
    waiting.set(ticket, { request, asker, heardAt: Date.now() });
    void attend();
  });
  hear("answer", ({ ticket }, sender) => {
    if (isInGroup(sender, ownGroup())) waiting.delete(ticket);
  });
  hear("ping", ({ group }) => {
    if (group !== ownGroup() || !holdsClaim()) return;
    post("here", { group });
    void attend();
  });
  hear("here", ({ group }, sender) => {
    if (group === ownGroup() && isInGroup(sender, group)) learnOfReferee?.(true);
  });
  Hooks.on("userConnected", (user, connected) => {
    if (!game.user.isGM || connected || user !== standingClaim()?.user) return;
    learnOfReferee?.(false);
    void attend();
  });
}

export function addChore(chore: () => Promise<void>): void {
  chores.add(chore);
  void attend();
}

/** Sees that the group has a referee and that nothing is left undone. Resolves when that is so. */
export function attend(): Promise<void> {
  calledAgain = true;
  attending ??= (async () => {
    // Also lets `attending` be set before any of the work, which may call here again.
    await migrated;
    forgetAbandoned();
    while (calledAgain) {
      calledAgain = false;
      await attendOnce();
    }
    attending = null;
  })();
  return attending;
}

async function attendOnce(): Promise<void> {
  try {
    await (holdsClaim() ? work() : standBy());
  } catch (error) {
    if (!(error instanceof Deposed)) {
      console.warn(error);
      await pause(PATIENCE_MS);
    }
    forgetAbandoned();
    calledAgain ||= waiting.size > 0;
  }
}

async function work(): Promise<void> {
  await doChores();
  if (waiting.size === 0) await recover();
  for (const [ticket, { request, asker }] of waiting) {
    post("answer", { ticket, answer: await answerTo(request, asker) });
    await doChores();
  }
}

async function doChores(): Promise<void> {
  for (const chore of chores) {
    chores.delete(chore);
    await chore();
  }
}

async function answerTo(request: unknown, asker: User.Implementation): Promise<Answer> {
  try {
    return { ok: true, ...(await commit(request, asker)) };
  } catch (error) {
    if (error instanceof Deposed) throw error;
    if (error instanceof ActionError) return { ok: false, refusal: error.refusal };
    console.error(error);
    return { ok: false, refusal: { reason: "crashed" } };
  }
}

async function standBy(): Promise<void> {
  const heardByReferee = [...chores];
  if (await refereeIsThere()) {
    for (const chore of heardByReferee) chores.delete(chore);
    if (waiting.size > 0) await pause(WATCH_MS);
    forgetAbandoned();
    calledAgain ||= waiting.size > 0;
    return;
  }
  await makeClaim();
  calledAgain = true;
  if (!holdsClaim()) return;
  post("claimed", { group: ownGroup() });
  if (game.user.isGM) await takeOver();
}

/** The last referee may have stopped anywhere, even between an action's last write and saying so. */
async function takeOver(): Promise<void> {
  await doChores();
  if (!(await recover())) return;
  if (!isFromNewerRelease()) await alignStatuses(everyActor());
  post("done", { id: newestRecord()?.action.id ?? "" });
}

async function refereeIsThere(): Promise<boolean> {
  const claim = standingClaim();
  if (!claim || !(claim.user.active || claim.user.isSelf)) return false;
  const answered = await new Promise<boolean>((resolve) => {
    learnOfReferee = resolve;
    post("ping", { group: ownGroup() });
    // Staggered, so that of several watching tabs one usually claims first.
    window.setTimeout(resolve, PATIENCE_MS * (game.user.isActiveGM ? 1 : 1.3) + Math.random() * 300, false);
  });
  return answered || standingClaim()?.term !== claim.term;
}

/** A request whose asker has stopped waiting must not be carried out by surprise much later. */
function forgetAbandoned(): void {
  for (const [ticket, { heardAt }] of waiting) {
    if (Date.now() - heardAt > ANSWER_TIMEOUT_MS) waiting.delete(ticket);
  }
}
