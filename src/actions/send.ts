import { viewedSceneId } from "../data/map";
import { chosenAudience, type Audience } from "../platform/chat";
import { worldActor } from "../platform/documents";
import type { Change } from "../rules/core/changes";
import { drive } from "../rules/core/dice";
import type { Refusal } from "../rules/core/play";
import { readCommand, type ActionResult, type Command } from "./commands";
import { ActionError, refuse } from "./errors";
import { planAction, type Order } from "./plan";
import { recordOf } from "./records";
import { isUnfinished } from "./referee/apply";
import { resultOf } from "./referee/commit";
import { rollThrough } from "./rolls";
import { GM_GROUP, hear, post, isInGroup, type Answer, type RefereeGroup, type Request } from "./socket";

/** How long an asker waits with no sign of life from the referee. */
export const ANSWER_TIMEOUT_MS = 20_000;

export interface SendOptions {
  /** For a GM: lets through what the rules would object to. */
  force?: boolean;
  /** From `idForCause`, where the action has one cause. */
  id?: string;
  /** The id of the action that this one answers, and is undone with. */
  cause?: string;
  /** The UUIDs of the tokens that were pointed at. */
  tokens?: string[];
  /** The roll that gave a typed amount. */
  rolls?: Roll[];
  /** Sent by the system and not by a person: public, and never waiting on physical dice. */
  automatic?: boolean;
}

type Unsent = Omit<Request, "sentAt">;

const PUBLIC: Audience = { whisper: [], blind: false };

/** The one road for every action: roll here, then have the referee commit it. Resolves once it is written. */
export async function send(input: Command, options: SendOptions = {}): Promise<ActionResult> {
  const order = orderFor(input, options);
  const audience = options.automatic ? PUBLIC : chosenAudience();
  const request = (rolls: Roll[]): Unsent => ({
    ...order,
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    audience,
    tokens: options.tokens ?? [],
  });

  const earlier = recordOf(order.id);
  if (earlier && !isUnfinished(earlier)) return resultOf(earlier);
  // Asked for again while it is being written: the referee answers once it is whole.
  if (earlier) return await ask(groupFor({ ...earlier.action, undoes: earlier.undoes }), request([]));
  if (!Hooks.call("penance.preAction", structuredClone(order.command))) refuse("cancelled");

  const interactive = !options.automatic && !audience.blind;
  const { result: plan, rolls } = await rollThrough(planAction(order, game.user), { interactive });
  return await ask(groupFor(plan), request([...(options.rolls ?? []), ...rolls]));
}

/** Why a command would be refused if this user sent it now, if it would. No die is rolled. */
export function objectionTo(command: Command): Refusal | null {
  try {
    drive(planAction(orderFor(command, {}), game.user), ({ count }) =>
      Array.from({ length: count }, () => 1),
    );
    return null;
  } catch (error) {
    if (error instanceof ActionError) return error.refusal;
    throw error;
  }
}

function orderFor(command: Command, { id, cause = "", force = false }: SendOptions): Order {
  return {
    id: id ?? foundry.utils.randomID(),
    command: readCommand(command),
    cause,
    forced: force,
    scene: viewedSceneId(),
  };
}

/** With no GM, every asker picks the same user: the first who is online and may make all of the writes. */
function groupFor({ changes, undoes }: { changes: readonly Change[]; undoes: string[] }): RefereeGroup {
  if (game.user.isGM || game.users.activeGM) return GM_GROUP;
  const actors = changes.flatMap(({ actor }) => worldActor(actor) ?? []);
  const able = game.users.filter(
    (user) =>
      (user.active || user.isSelf) &&
      actors.every((actor) => actor.testUserPermission(user, "OWNER")) &&
      undoes.every((id) => game.messages.get(id)?.author === user),
  );
  const [first] = actors.length > 0 ? able.map(({ id }) => id).sort() : [game.user.id];
  return first ?? refuse("gmNeeded");
}

interface Asking {
  group: RefereeGroup;
  /** Puts the request to the group. Its ticket and its id make a second putting harmless. */
  put(): void;
  waitOn(): void;
  settle(answer: Answer): void;
}

const awaited = new Map<string, Asking>();

export function hearAnswers(): void {
  hear("answer", ({ ticket, answer }, sender) => {
    for (const [waitingTicket, asking] of awaited) {
      if (!isInGroup(sender, asking.group)) continue;
      // An answer to someone else shows that the queue is moving.
      if (waitingTicket === ticket) asking.settle(answer);
      else asking.waitOn();
    }
  });
  hear("claimed", ({ group }, sender) => {
    for (const asking of awaited.values()) {
      if (asking.group === group && isInGroup(sender, group)) asking.put();
    }
  });
}

/** Waits for the referee's answer. With none, the outcome is what the chat log shows, or unknown. */
function ask(group: RefereeGroup, request: Unsent): Promise<ActionResult> {
  const ticket = foundry.utils.randomID();
  return new Promise((resolve, reject) => {
    let timer: number | undefined;
    const settle = (answer: Answer): void => {
      window.clearTimeout(timer);
      awaited.delete(ticket);
      if (answer.ok) resolve({ id: answer.id, events: answer.events });
      else reject(new ActionError(answer.refusal));
    };
    const giveUp = (): void => {
      const record = recordOf(request.id);
      if (record && !isUnfinished(record)) settle({ ok: true, id: request.id, events: record.action.events });
      else settle({ ok: false, refusal: { reason: record ? "halfWritten" : "noAnswer" } });
    };
    const waitOn = (): void => {
      window.clearTimeout(timer);
      timer = window.setTimeout(giveUp, ANSWER_TIMEOUT_MS);
    };
    const put = (): void => {
      waitOn();
      post("ask", { group, ticket, request: { ...request, sentAt: Math.round(game.time.serverTime) } });
    };
    awaited.set(ticket, { group, put, waitOn, settle });
    put();
  });
}
