import { ActionError } from "../errors";
import { ANSWER_TIMEOUT_MS } from "../send";
import { alignWorld } from "../statuses";
import { hear, post, sitsOn, type Answer } from "../wire";
import { Deposed, holdsClaim, makeClaim, ownBench, pause, standingClaim } from "./claim";
import { commit, recover } from "./commit";

// Every tab on a bench keeps each request until it hears it answered. The one that holds the claim
// works through them; the others watch, and take over if it falls silent.

/** How long the referee may take to say that it is there. Longer than news takes to go stale. */
const PATIENCE_MS = 2000;

interface Waiting {
  request: unknown;
  asker: User.Implementation;
  heardAt: number;
}

const waiting = new Map<string, Waiting>();
let signsOfLife = 0;
let attending: Promise<void> | null = null;
let calledAgain = false;

export function takeSeat(): void {
  hear("ask", ({ bench, ticket, request }, asker) => {
    if (bench !== ownBench()) return;
    waiting.set(ticket, { request, asker, heardAt: Date.now() });
    void attend();
  });
  hear("answer", ({ ticket }, sender) => {
    if (sitsOn(sender, ownBench())) waiting.delete(ticket);
  });
  hear("ping", ({ bench }) => {
    if (bench !== ownBench() || !holdsClaim()) return;
    post("here", { bench });
    void attend();
  });
  hear("here", ({ bench }, sender) => {
    if (bench === ownBench() && sitsOn(sender, bench)) signsOfLife++;
  });
  Hooks.on("userConnected", (user, connected) => {
    if (game.user.isGM && !connected && user === standingClaim()?.user) void attend();
  });
}

/** Sees that the bench has a referee and that nothing is left undone. Resolves when that is so. */
export function attend(): Promise<void> {
  calledAgain = true;
  attending ??= (async () => {
    // Lets `attending` be set before any of the work, which may call here again.
    await Promise.resolve();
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
  if (waiting.size === 0) await recover();
  for (const [ticket, { request, asker }] of waiting) {
    post("answer", { ticket, answer: await answerTo(request, asker) });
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
  if (await refereeIsThere()) {
    forgetAbandoned();
    calledAgain ||= waiting.size > 0;
    return;
  }
  await makeClaim();
  if (holdsClaim() && game.user.isGM && (await recover())) await alignWorld();
  calledAgain = true;
}

async function refereeIsThere(): Promise<boolean> {
  const claim = standingClaim();
  if (!claim || !(claim.user.active || claim.user.isSelf)) return false;
  const signsBefore = signsOfLife;
  post("ping", { bench: ownBench() });
  // Staggered, so that of several watching tabs one usually claims first.
  await pause(PATIENCE_MS * (game.user.isActiveGM ? 1 : 1.3) + Math.random() * 300);
  if (signsOfLife === signsBefore) return standingClaim()?.term !== claim.term;
  return true;
}

/** A request whose asker has stopped waiting must not be carried out by surprise much later. */
function forgetAbandoned(): void {
  for (const [ticket, { heardAt }] of waiting) {
    if (Date.now() - heardAt > ANSWER_TIMEOUT_MS) waiting.delete(ticket);
  }
}
