import { weaponObstacle } from "../../src/rules/penance/combat/attack-obstacles";
import { PLAIN_SITUATION } from "../../src/rules/penance/combat/attack-plan";
import type { PenanceCommand } from "../../src/rules/penance/commands";
import { isTrapped } from "../../src/rules/penance/pilot/trapped";
import { isWreck } from "../../src/rules/penance/combat/hit";
import { beyondPatching } from "../../src/rules/penance/threads/repair";
import { inertia } from "../../src/rules/penance/combat/sp";
import type { Weapon } from "../../src/rules/penance/state";
import type { Cover, Side } from "../../src/rules/penance/combat/attack-tables";
import { THREAD_NUMBERS } from "../../src/rules/penance/threads/thread-tables";
import { STRAIN_FROM } from "../../src/rules/penance/combat/heat";
import { hasDeck } from "../../src/rules/penance/cards/piles";
import type { Situation } from "../../src/rules/penance/combat/schemas";
import { reachesOf } from "../../src/rules/penance/units/casket-policy";
import type { Campaign } from "./campaign";
import { actByPolicy, takeHits } from "./decks";
import { newSupport, newWeapon } from "./pieces";

const ROUNDS = 8;
const ORDINARY = { hp: 18, damage: [3, 7] } as const;
const HEAVY = { hp: 30, damage: [12, 15] } as const;
const ENEMIES = [ORDINARY, ORDINARY, ORDINARY, ORDINARY, HEAVY];

// There is no map: each attack draws its circumstances from these.
export const SIDES_STRUCK: readonly Side[] = [1, 1, 1, 1, 1, 2, 2, 6, 6, 3, 5, 4];
const COVERS: readonly Cover[] = ["none", "none", "light"];
const ALLY_DISTANCES = [1, 2];

/** Fights until one side is down or the rounds run out. Gives the enemies. */
export function fight(campaign: Campaign, caskets: string[]): string[] {
  const enemies = muster(campaign);
  const everyone = [...caskets, ...enemies];
  for (let round = 1; round <= ROUNDS; round++) {
    for (const actor of turnOrder(campaign, everyone, round)) {
      if ([caskets, enemies].some((side) => standing(campaign, side).length === 0)) return enemies;
      if (enemies.includes(actor)) enemyTurn(campaign, actor, caskets);
      else casketTurn(campaign, actor, caskets, enemies);
    }
  }
  return enemies;
}

export function standing(campaign: Campaign, units: string[]): string[] {
  return units.filter((id) => {
    const unit = campaign.unit(id);
    return unit.kind === "casket" ? !inertia(campaign.crew(id)) : !isWreck(unit);
  });
}

function muster(campaign: Campaign): string[] {
  const enemies = ENEMIES.map(({ hp, damage: [least, most] }, index) => {
    const weapon = newWeapon("gun", { damage: campaign.luck.between(least, most), range: 6, grip: "none" });
    return newSupport(`enemy ${index + 1}`, hp, { weapons: [weapon], inCombat: true });
  });
  campaign.add(...enemies);
  return enemies.map(({ id }) => id);
}

export function turnOrder(campaign: Campaign, actors: string[], round?: number): string[] {
  return campaign
    .play(actors, { type: "rollInitiative", actors, round })
    .filter((event) => event.type === "initiative")
    .sort((a, b) => b.total - a.total)
    .map(({ actor }) => actor);
}

function enemyTurn(campaign: Campaign, actor: string, caskets: string[]): void {
  const enemy = campaign.unit(actor);
  if (isWreck(enemy)) return;
  campaign.play([actor], { type: "startTurn", actor });
  // Bleed may have finished it.
  if (isWreck(campaign.unit(actor))) return;
  manoeuvre(campaign, actor);
  for (const weapon of enemy.weapons)
    strike(campaign, actor, weapon, campaign.luck.oneOf(standing(campaign, caskets)));
  if (campaign.unit(actor).effects.length > 0) campaign.play([actor], { type: "endTurn", actor });
}

function casketTurn(campaign: Campaign, actor: string, caskets: string[], enemies: string[]): void {
  campaign.play([actor], { type: "startTurn", actor });
  const allies = caskets.filter((id) => id !== actor);
  if (!allies.some((ally) => help(campaign, actor, ally))) {
    if (campaign.crew(actor).casket.heat >= STRAIN_FROM)
      campaign.attempt([actor], { type: "vent", casket: actor });
    manoeuvre(campaign, actor);
    if (hasDeck(campaign.unit(actor))) playCards(campaign, actor, enemies);
    for (const weapon of campaign.unit(actor).weapons) {
      const targets = standing(campaign, enemies);
      if (targets.length === 0 || weaponObstacle(campaign.state, campaign.unit(actor), weapon)) continue;
      strike(campaign, actor, weapon, campaign.luck.oneOf(targets));
    }
  }
  campaign.play([actor], { type: "endTurn", actor });
}

/** Plays its hand at one enemy until that falls, from a range at which it holds an attack. */
function playCards(campaign: Campaign, actor: string, enemies: string[]): void {
  const { luck } = campaign;
  let foe: { id: string; situation: Situation } | undefined;
  actByPolicy(campaign, actor, () => {
    const targets = standing(campaign, enemies);
    if (targets.length === 0) return [];
    if (!foe || !targets.includes(foe.id)) {
      const reaches = reachesOf(campaign.state, campaign.crew(actor).casket);
      const { min, max } = reaches.length > 0 ? luck.oneOf(reaches) : { min: 1, max: 1 };
      const id = luck.oneOf(targets);
      foe = { id, situation: drawSituation(campaign, actor, id, luck.between(min, max)) };
    }
    return [{ unit: campaign.unit(foe.id), situation: foe.situation }];
  });
}

/** Gives the turn to an ally who needs pulling out or patching, if the rules allow it. */
function help(campaign: Campaign, actor: string, casket: string): boolean {
  const helper = campaign.crew(actor).pilot;
  const ally = campaign.crew(casket);
  const thread = THREAD_NUMBERS.find((number) => !beyondPatching(ally, number));
  const near = { casket, distance: campaign.luck.oneOf(ALLY_DISTANCES) };
  const tries = (command: PenanceCommand): boolean => campaign.attempt([actor, casket], command) !== null;
  if (isTrapped(ally)) return tries({ type: "extract", rescuer: helper.id, ...near });
  if (thread === undefined || inertia(ally)) return false;
  return tries({ type: "fieldRepair", repairer: helper.id, thread, ...near });
}

function manoeuvre(campaign: Campaign, actor: string): void {
  const hexes = campaign.luck.between(0, 1);
  if (hexes > 0) campaign.attempt([actor], { type: "move", actor, hexes });
}

function drawSituation(campaign: Campaign, attacker: string, target: string, range: number): Situation {
  const { luck } = campaign;
  return {
    ...PLAIN_SITUATION,
    range,
    side: luck.oneOf(SIDES_STRUCK),
    cover: luck.oneOf(COVERS),
    attackerMoved: campaign.unit(attacker).turn.moved,
    defenderMoved: campaign.unit(target).turn.moved,
  };
}

function strike(campaign: Campaign, attacker: string, weapon: Weapon, target: string): void {
  const situation = drawSituation(campaign, attacker, target, campaign.luck.between(1, weapon.range));
  campaign.attempt([attacker, target], {
    type: "attack",
    attacker,
    weapon: weapon.id,
    target,
    situation,
  });
  takeHits(campaign, target);
}
