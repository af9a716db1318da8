import { disclosed } from "../data/games";
import { viewedSceneId } from "../data/map";
import { isOutdated } from "../data/migration";
import { mayWrite } from "../data/stores";
import { chosenAudience, type Audience } from "../platform/chat";
import type { Change } from "../rules/core/changes";
import { drive, type Rolling } from "../rules/core/dice";
import type { Refusal } from "../rules/core/play";
import { ask, type Unsent } from "./ask";
import { readCommand, type ActionResult, type Command, type Plan } from "./commands";
import { ActionError, refuse } from "./errors";
import { whenPrepared } from "./line";
import { planAction, tryRule, type Order, type Trial } from "./plan";
import { recordOf } from "./records";
import { isUnfinished } from "./referee/apply";
import { resultOf } from "./referee/commit";
import { rollThrough } from "./rolls";
import { GM_GROUP, READY, type RefereeGroup } from "./socket";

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

const PUBLIC: Audience = { whisper: [], blind: false };

/** The one way in for every action: roll here, then have the referee commit it. Resolves once it is written. */
export async function send(input: Command, options: SendOptions = {}): Promise<ActionResult> {
  const { id, events } = await whenPrepared(input, () => carryOut(orderFor(input, options), options));
  return { id, events: disclosed(events) };
}

async function carryOut(order: Order, options: SendOptions): Promise<ActionResult> {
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

/** Resolves once the referee has converted a world of an older format, or has tried. No command is made up before. */
export async function worldConverted(): Promise<void> {
  if (!isOutdated() || !game.users.activeGM) return;
  const blank = { cause: "", forced: false, rolls: [], audience: PUBLIC, scene: "", tokens: [] };
  await ask(GM_GROUP, { ...blank, id: foundry.utils.randomID(), command: READY });
}

/** Why a command would be refused if this user sent it now, if it would. No die is rolled. */
export function objectionTo(input: Command): Refusal | null {
  const outcome = withOnes<Plan | Trial>(() => {
    const order = orderFor(input, {});
    const { command } = order;
    return command.type === "undo" ? planAction(order, game.user) : tryRule(command, order, game.user);
  });
  return "reason" in outcome ? outcome : null;
}

/** What a command would do if every die showed 1, or why it would be refused. Nothing is rolled or written. */
export function dryRun(command: Command): Plan | Refusal {
  return withOnes(() => planAction(orderFor(command, {}), game.user));
}

function withOnes<Result>(start: () => Rolling<Result>): Result | Refusal {
  try {
    return drive(start(), ({ count }) => Array.from({ length: count }, () => 1));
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
  const able = game.users.filter(
    (user) =>
      (user.active || user.isSelf) &&
      changes.every(({ actor }) => mayWrite(actor, user)) &&
      undoes.every((id) => game.messages.get(id)?.author === user),
  );
  const [first] = changes.length > 0 ? able.map(({ id }) => id).sort() : [game.user.id];
  return first ?? refuse("gmNeeded");
}
