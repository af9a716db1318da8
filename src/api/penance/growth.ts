import * as v from "valibot";
import { parse, type ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { idForOwed } from "../../actions/ids";
import { loadOrRefuse } from "../../actions/prepare";
import { rollThrough } from "../../actions/rolls";
import { PILOT_ART } from "../../data/art";
import { recruitData } from "../../data/penance/growth/recruit";
import type { PilotActor } from "../../data/penance/pilot/links";
import { TABLES } from "../../data/penance/tables/tables";
import { createActors } from "../../platform/documents";
import { pick, type Rolling } from "../../rules/core/dice";
import { words } from "../../rules/core/schemas";
import { rollName, rollOrigins } from "../../rules/penance/growth/generation";
import type { GrowthRoll } from "../../rules/penance/growth/growth-state";
import { FACTIONS } from "../../rules/penance/pilot/pilot-tables";
import type { Tables } from "../../rules/penance/tables/tables";
import { optionsIn } from "../arguments";
import { order } from "../order";
import type { Target } from "../targets";
import { asPilot } from "./pilot";

const RECRUIT = v.object({
  faction: v.optional(v.picklist(FACTIONS)),
  name: v.optional(words(200), ""),
  secondTrait: v.optional(v.picklist(["simple", "complex"])),
});

export async function tablesOrRefusal(): Promise<Tables> {
  return await loadOrRefuse(TABLES);
}

/** Rolls on Foundry's dice, for something that is no action and leaves no message. */
export async function rollQuietly<Result>(rule: Rolling<Result>): Promise<Result> {
  return (await rollThrough(rule, { interactive: false })).result;
}

/** Makes a pilot from the game's tables. A faction or a name that is left out is rolled too. */
export async function generatePilot(options?: v.InferInput<typeof RECRUIT>): Promise<PilotActor> {
  const asked = parse(RECRUIT, optionsIn(options));
  if (!game.user.can("ACTOR_CREATE")) refuse("cannotCreate");
  const tables = await tablesOrRefusal();
  const origins = await rollQuietly(
    rollOrigins(tables, {}, asked.secondTrait && `${asked.secondTrait}-traits`),
  );
  const faction = asked.faction ?? (await rollQuietly(pick("", "faction", FACTIONS)));
  const name = asked.name.trim() || (await rollQuietly(rollName(tables)));
  const { system, items } = recruitData(tables, faction, origins);
  const [pilot] = await createActors([
    { type: "pilot", name, img: PILOT_ART[faction], system: { ...system, faction }, items },
  ]);
  return pilot?.isType("pilot") ? pilot : refuse("notCreated");
}

function owedBy({ uuid, system }: PilotActor, matches: (roll: GrowthRoll) => boolean): GrowthRoll {
  return system.growth.pending.find(matches) ?? refuse("notWaiting", {}, uuid);
}

/** Rolls a scar or a skill that a pilot has earned: the one with this id, or else the oldest. */
export async function rollGrowth(target: Target, options?: { roll?: string }): Promise<ActionResult> {
  const { roll: wanted } = optionsIn(options);
  const actor = asPilot(target);
  const { id: roll, cause } = owedBy(actor, ({ id, rolled }) => (wanted ? id === wanted : !rolled));
  const id = idForOwed("growth", actor.uuid, roll);
  return await order(() => ({ type: "rollGrowth", pilot: actor.uuid, roll }), { id, cause });
}

/** Answers a roll that has left a choice, with a key such as `combat-scars/duelist`. */
export async function chooseGrowth(
  target: Target,
  key: string,
  options?: { roll?: string },
): Promise<ActionResult> {
  const { roll: wanted } = optionsIn(options);
  const actor = asPilot(target);
  const { id: roll, cause } = owedBy(actor, ({ id, rolled }) => (wanted ? id === wanted : rolled !== ""));
  const id = idForOwed("choice", actor.uuid, roll);
  return await order(() => ({ type: "chooseGrowth", pilot: actor.uuid, roll, key }), { id, cause });
}
