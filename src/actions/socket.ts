import type { Audience } from "../platform/chat";
import { isData } from "../platform/documents";
import { emit, listen } from "../platform/socket";
import type { Refusal } from "../rules/core/play";
import type { ActionResult } from "./commands";
import { anything, flag, id, list, record, whole, words } from "./shape";

/** The tabs that may referee a command: all GMs', or with no GM online those of the one user named. */
export type RefereeGroup = string;
export const GM_GROUP: RefereeGroup = "";

export function isInGroup(user: User.Implementation, group: RefereeGroup): boolean {
  return group === GM_GROUP ? user.isGM : user.id === group;
}

/** A command on its way to the referee. It does not say who sent it: the server does. */
export interface Request {
  id: string;
  command: unknown;
  cause: string;
  forced: boolean;
  /** The asker's rolls, as JSON. */
  rolls: string[];
  audience: Audience;
  scene: string;
  /** The UUIDs of the tokens by which the asker pointed. */
  tokens: string[];
  /** By the server's clock. */
  sentAt: number;
}

export const REQUEST = record<Request>({
  id,
  command: anything,
  cause: words(16),
  forced: flag,
  rolls: list(words(100_000)),
  audience: record<Audience>({ whisper: list(id), blind: flag }),
  scene: words(16),
  tokens: list(words(200)),
  sentAt: whole(0, Number.MAX_SAFE_INTEGER),
});

export type Answer = ({ ok: true } & ActionResult) | { ok: false; refusal: Refusal };

/** All that the tabs say to each other. A ticket names one asking, as two may ask for the same action. */
interface Messages {
  ask: { group: RefereeGroup; ticket: string; request: unknown };
  answer: { ticket: string; answer: Answer };
  /** Is the referee still there? */
  ping: { group: RefereeGroup };
  here: { group: RefereeGroup };
  /** A tab has taken over, and may have opened too late to hear what is still waiting. */
  claimed: { group: RefereeGroup };
  /** An action's last write has been made. */
  done: { id: string };
}

type Listener<Kind extends keyof Messages> = (message: Messages[Kind], sender: User.Implementation) => void;

const listeners: { [Kind in keyof Messages]: Listener<Kind>[] } = {
  ask: [],
  answer: [],
  ping: [],
  here: [],
  claimed: [],
  done: [],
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
