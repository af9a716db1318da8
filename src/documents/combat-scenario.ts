import { attempt } from "../actions/attempt";
import type { ActionResult, Command } from "../actions/commands";
import { loadOrRefuse } from "../actions/prepare";
import { dryRun } from "../actions/send";
import type { ActionRecord } from "../data/action-record";
import { partNamed } from "../data/parts";
import { scenarioOf, sceneOfFight } from "../data/penance/scenarios/scenarios";
import { isUnit } from "../data/world";
import type { PenanceEvent } from "../rules/penance/events";
import { newsIn } from "../rules/penance/scenarios/news";
import { sendFor } from "./combat-commands";

type Fight = Combat.Implementation;
type Naming = { unit: string; scenario: string };

/** Loads the rules of a fight's scenario, if it has one. Should that fail, the fight's turns must wait. */
export async function hasItsRules(combat: Fight): Promise<boolean> {
  const units = partNamed("units");
  if (units.loaded() || !scenarioOf(combat)) return true;
  return (await attempt(() => loadOrRefuse(units))) !== null;
}

/** Sends one of a running scenario's commands, if anything would come of it. It is undone with its cause. */
async function sendIfDue(
  combat: Fight,
  key: (string | number)[],
  write: (names: Naming) => Command,
  cause = "",
): Promise<void> {
  const scenario = scenarioOf(combat);
  const unit = combat.turns.find(({ actor, token }) => token && isUnit(actor))?.actor?.uuid;
  if (!scenario || scenario.ending || !unit || !combat.started) return;
  const command = write({ unit, scenario: scenario.id });
  const outcome = dryRun(command);
  if ("changes" in outcome && outcome.changes.length > 0)
    await sendFor(combat, [...key, command.type], () => command, false, cause);
}

/** The scenario's part in a turn's start or end, which the tracker has just handled. */
export async function afterTurnStep(
  combat: Fight,
  { actor }: Combatant.Implementation,
  step: { phase: "start" | "end"; round: number },
  { id }: ActionResult,
): Promise<void> {
  if (actor?.isType("casket"))
    await sendIfDue(
      combat,
      [id],
      (names) => ({ type: "scenarioTurn", ...names, unit: actor.uuid, ...step }),
      id,
    );
}

export async function afterRound(combat: Fight, round: number): Promise<void> {
  if (round > 0) await sendIfDue(combat, [round], (names) => ({ type: "endRound", ...names, round }));
}

/** Sees whether an action has decided the scenario, or changed who is hidden or holds the hill. */
export async function judgeAfter(combat: Fight, { action, undone }: ActionRecord): Promise<void> {
  const { id, events } = action;
  if (undone || !(await hasItsRules(combat))) return;
  await sendIfDue(
    combat,
    [id],
    (names) => ({ type: "judge", ...names, ...newsIn(events as PenanceEvent[]) }),
    id,
  );
}

/** An import has put these scenes and their units back at the start, so a scenario's round and score no longer hold. */
export async function endOverwrittenFights(scenes: readonly Scene.Implementation[]): Promise<void> {
  for (const combat of game.combats.contents) {
    if (scenarioOf(combat) && scenes.some((scene) => scene === sceneOfFight(combat))) await combat.delete();
  }
}
