import * as v from "valibot";
import { isData } from "../platform/documents";
import { emit, listen } from "../platform/socket";
import type { Refusal } from "../rules/core/play";
import { documentId, flag, reference, whole, words } from "../rules/core/schemas";
import type { ActionResult } from "./commands";

/** The tabs that may referee a command: all GMs', or with no GM online those of the one user named. */
export type RefereeGroup = string;
export const GM_GROUP: RefereeGroup = "";

export function ownGroup(): RefereeGroup {
  return game.user.isGM ? GM_GROUP : game.user.id;
}

export function isInGroup(user: User.Implementation, group: RefereeGroup): boolean {
  return group === GM_GROUP ? user.isGM : user.id === group;
}

/** In place of a command: asks only to be answered, once the referee is ready for commands. */
export const READY = "ready";

export const AUDIENCE = v.strictObject({ whisper: v.array(documentId), blind: flag });

/** A command on its way to the referee. It does not say who sent it: the server does. */
export const REQUEST = v.strictObject({
  id: documentId,
  command: v.unknown(),
  cause: reference,
  forced: flag,
  /** The asker's rolls, as JSON. */
  rolls: v.array(words(100_000)),
  audience: AUDIENCE,
  scene: reference,
  /** The UUIDs of the tokens by which the asker pointed. */
  tokens: v.array(words(200)),
  /** By the server's clock, as far as the asker knows it. */
  sentAt: whole(0, Number.MAX_SAFE_INTEGER),
});
export type Request = v.InferOutput<typeof REQUEST>;

/** How long a request is kept with no sign of life from the referee. */
export const ANSWER_TIMEOUT_MS = 20_000;

export type Answer = ({ ok: true } & ActionResult) | { ok: false; refusal: Refusal };

/** All that the tabs say to each other. A ticket names one asking, as two may ask for the same action. */
interface Messages {
  ask: { group: RefereeGroup; ticket: string; request: unknown };
  answer: { ticket: string; answer: Answer };
  /** A request's time is far from `now`. Either it is old or the two clocks differ: if it is still wanted, ask again. */
  stale: { ticket: string; now: number };
  /** An author wants to change who may read an action's message. */
  audience: { id: string; audience: unknown };
  /** Is the referee still there? */
  ping: { group: RefereeGroup };
  here: { group: RefereeGroup };
  /** The referee has been at one task for a while, and its writes are still going through. */
  busy: { group: RefereeGroup };
  /** A tab has taken over, and may have opened too late to hear what is still waiting. */
  claimed: { group: RefereeGroup };
  /** A GM's tab has opened, so the world is to be checked for what needs converting or repair. */
  inspect: object;
  /** An action's last write has been made. */
  done: { id: string };
  /** A player's Next Turn ends this round, and the next one's order is the GM's to settle. */
  endRound: { combat: string; round: number };
}

type Listener<Kind extends keyof Messages> = (message: Messages[Kind], sender: User.Implementation) => void;

const listeners: { [Kind in keyof Messages]: Listener<Kind>[] } = {
  ask: [],
  answer: [],
  stale: [],
  audience: [],
  ping: [],
  here: [],
  busy: [],
  claimed: [],
  inspect: [],
  done: [],
  endRound: [],
};

export function hear<Kind extends keyof Messages>(kind: Kind, listener: Listener<Kind>): void {
  listeners[kind].push(listener);
}

/** Tells every tab, this one too, so that nothing need ask whether the referee is here or elsewhere. */
export function post<Kind extends keyof Messages>(kind: Kind, message: Messages[Kind]): void {
  emit({ kind, ...message });
  deliver(kind, message, game.user);
}

function deliver<Kind extends keyof Messages>(
  kind: Kind,
  message: Messages[Kind],
  sender: User.Implementation,
): void {
  for (const listener of listeners[kind]) listener(message, sender);
}

export function openSocket(): void {
  listen((message, senderId) => {
    const sender = game.users.get(senderId);
    if (!sender || !isData(message) || !Object.hasOwn(listeners, String(message.kind))) return;
    deliver(message.kind as keyof Messages, message as Messages[keyof Messages], sender);
  });
}
