import { PLAIN_SITUATION, weaponObstacle } from "../../src/rules/penance/combat/attack-plan";
import type { PenanceCommand } from "../../src/rules/penance/commands";
import { isTrapped } from "../../src/rules/penance/pilot/trapped";
import { isWreck } from "../../src/rules/penance/combat/hit";
import { beyondPatching } from "../../src/rules/penance/threads/repair";
import { inertia } from "../../src/rules/penance/combat/sp";
import type { Weapon } from "../../src/rules/penance/state";
import type { Cover, Side } from "../../src/rules/penance/combat/attack-tables";
import { THREAD_NUMBERS } from "../../src/rules/penance/threads/thread-tables";
import { STRAIN_FROM } from "../../src/rules/penance/combat/turn";
import type { Campaign } from "./campaign";
import { newSupport, newWeapon } from "./pieces";

const ROUNDS = 8;
const ORDINARY = { hp: 18, damage: [3, 7] } as const;
const HEAVY = { hp: 30, damage: [12, 15] } as const;
const ENEMIES = [ORDINARY, ORDINARY, ORDINARY, ORDINARY, HEAVY];

// There is no map: each attack draws its circumstances from these.
const SIDES_STRUCK: readonly Side[] = [1, 1, 1, 1, 1, 2, 2, 6, 6, 3, 5, 4];
const COVERS: readonly Cover[] = ["none", "none", "light"];
const ALLY_DISTANCES = [1, 2];

/** Fights until one side is down or the rounds run out. */
export function fight(campaign: Campaign, caskets: string[]): void {
  const enemies = muster(campaign);
  const everyone = [...caskets, ...enemies];
  for (let round = 1; round <= ROUNDS; round++) {
    for (const actor of turnOrder(campaign, everyone)) {
      if ([caskets, enemies].some((side) => standing(campaign, side).length === 0)) return;
      if (enemies.includes(actor)) enemyTurn(campaign, actor, caskets);
      else casketTurn(campaign, actor, caskets, enemies);
    }
  }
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

function turnOrder(campaign: Campaign, actors: string[]): string[] {
  return campaign
    .play(actors, { type: "rollInitiative", actors })
    .filter((event) => event.type === "initiative")
    .sort((a, b) => b.total - a.total)
    .map(({ actor }) => actor);
}

function enemyTurn(campaign: Campaign, actor: string, caskets: string[]): void {
  const enemy = campaign.unit(actor);
  if (isWreck(enemy)) return;
  campaign.play([actor], { type: "startTurn", actor });
  manoeuvre(campaign, actor);
  for (const weapon of enemy.weapons)
    strike(campaign, actor, weapon, campaign.luck.oneOf(standing(campaign, caskets)));
}

function casketTurn(campaign: Campaign, actor: string, caskets: string[], enemies: string[]): void {
  campaign.play([actor], { type: "startTurn", actor });
  const allies = caskets.filter((id) => id !== actor);
  if (!allies.some((ally) => help(campaign, actor, ally))) {
    if (campaign.crew(actor).casket.heat >= STRAIN_FROM)
      campaign.attempt([actor], { type: "vent", casket: actor });
    manoeuvre(campaign, actor);
    for (const weapon of campaign.unit(actor).weapons) {
      const targets = standing(campaign, enemies);
      if (targets.length === 0 || weaponObstacle(campaign.state, campaign.unit(actor), weapon)) continue;
      strike(campaign, actor, weapon, campaign.luck.oneOf(targets));
    }
  }
  campaign.play([actor], { type: "endTurn", actor });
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

function strike(campaign: Campaign, attacker: string, weapon: Weapon, target: string): void {
  const { luck } = campaign;
  const situation = {
    ...PLAIN_SITUATION,
    range: luck.between(1, weapon.range),
    side: luck.oneOf(SIDES_STRUCK),
    cover: luck.oneOf(COVERS),
    attackerMoved: campaign.unit(attacker).turn.moved,
    defenderMoved: campaign.unit(target).turn.moved,
  };
  campaign.attempt([attacker, target], {
    type: "attack",
    attacker,
    weapon: weapon.id,
    target,
    situation,
  });
  for (const { id, hit } of campaign.unit(target).pending)
    campaign.play([target], { type: "damage", targets: [target], hit, answers: { holder: target, id } });
}
