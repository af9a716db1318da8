import { bandOf } from "../../core/bands";
import { onFace, rollDice, rollDie, sum, type Rolling } from "../../core/dice";
import { clamp, limited, modifiers, total, type Modifier } from "../../core/modifiers";
import { announce } from "../cards/agenda";
import { dealAtOnce, isDealtAtOnce } from "../cards/delivery";
import { discard } from "../cards/discards";
import { cardsIn } from "../cards/piles";
import { involvesCards, strikeOf } from "../cards/strikes";
import { crewOf } from "../crew";
import type { AttackReport } from "../events";
import type { PenanceOptions } from "../options";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import { isParalysed } from "../threads/threads";
import { attackObstacle } from "./attack-obstacles";
import { defenderTraits, planAttack, shieldsAgainst, type Attack, type AttackPlan } from "./attack-plan";
import {
  addDefenceDie,
  ATTACK_FACES,
  CRITICAL_GRADES,
  GRADES,
  type AttackResult,
  type Grade,
  type Wounding,
} from "./attack-tables";
import {
  attackCost,
  attackerTraits,
  circumstancesOf,
  INCOMING,
  OUTGOING,
  weaponSource,
} from "./attack-traits";
import { randomComponent } from "./components";
import { gainHeat } from "./heat";
import { ATTACK_ORDER, type AttackOrder, type Hit } from "./schemas";
import { spend } from "./sp";
import { requireTurn } from "./turn-marks";
import { leaveHit } from "./waiting-hits";
import { isWreck } from "./wreck";

declare module "../events" {
  interface PenanceEvents {
    attack: AttackReport;
    fumbled: Omit<Modifier, "value">;
  }
}

const DICE_KEPT = 2;
const MOST_EXTRA_DICE = 2;
const JAM_HEAT = 2;

export interface Swing extends Pick<AttackReport, "dice" | "total" | "result"> {
  fumbled?: true;
}

export function* rollToHit(attacker: string, plan: AttackPlan): Rolling<Swing> {
  const swing = yield* rollAttackDice(attacker, plan);
  if (!plan.fumblesBy || plan.cannotMiss || !isHit(swing.result)) return swing;
  return (yield* rollDie(attacker, "fumble", 10)) === 1 ? { ...swing, result: "miss", fumbled: true } : swing;
}

function* rollAttackDice(attacker: string, plan: AttackPlan): Rolling<Swing> {
  const advantage = clamp(total(plan.advantage), -MOST_EXTRA_DICE, MOST_EXTRA_DICE);
  const count = DICE_KEPT + Math.abs(advantage);
  const faces = yield* rollDice({ actor: attacker, purpose: "attack", count, sides: 6, kind: "attack" });

  const worths = faces.map((face) => onFace<number>(ATTACK_FACES, face));
  const swing = readDice(worths, advantage, plan);
  if (isHit(swing.result) || plan.rerolls === 0) return swing;

  const lowest = swing.dice
    .filter(({ kept }) => kept)
    .toSorted((a, b) => a.worth - b.worth)
    .slice(0, plan.rerolls);
  const again = yield* rollDice({
    actor: attacker,
    purpose: "reroll",
    count: lowest.length,
    sides: 6,
    kind: "attack",
  });
  lowest.forEach((die, index) => (die.worth = onFace(ATTACK_FACES, onFace(again, index + 1))));
  return readDice(
    swing.dice.map(({ worth }) => worth),
    advantage,
    plan,
  );
}

function readDice(worths: number[], advantage: number, plan: AttackPlan): Swing {
  const dice = worths.map((worth) => ({ worth, kept: false }));
  const kept = dice
    .toSorted((a, b) => (advantage < 0 ? a.worth - b.worth : b.worth - a.worth))
    .slice(0, DICE_KEPT);
  for (const die of kept) die.kept = true;

  const natural = sum(kept.map(({ worth }) => worth));
  const rolled = natural + total(plan.roll);
  const { grade } = bandOf(GRADES, natural);
  if (plan.cannotMiss) return { dice, total: rolled, result: grade };
  if (natural === 0) return { dice, total: rolled, result: "jam" };
  const lands = grade === "execution" || rolled >= total(plan.targetNumber);
  return { dice, total: rolled, result: lands ? grade : "miss" };
}

export function isHit(result: AttackResult): result is Grade {
  return result !== "miss" && result !== "jam";
}

export function snapsOutright(grade: Grade, options: PenanceOptions): boolean {
  return CRITICAL_GRADES[options.criticalSnaps].some((critical) => critical === grade);
}

/** A hit's damage after Defense, of which a Critical ignores one point and an Execution all. */
function damageParts(plan: AttackPlan, grade: Grade): Modifier[] {
  const ignored = { hit: 0, strong: 0, critical: 1, execution: Infinity }[grade];
  const bonus = GRADES.find((row) => row.grade === grade)?.damage ?? 0;
  const defense = Math.max(0, total(plan.defense) - ignored);
  const critical = grade === "critical" || grade === "execution" ? plan.criticalDamage : [];
  const parts = limited([...plan.damage, ...critical, ...modifiers({ grade: bonus, defense: -defense })], 0);
  return plan.doubledBy && total(parts) > 0 ? [...parts, { ...plan.doubledBy, value: total(parts) }] : parts;
}

/** One defence die is rolled a point of damage, but none against an Execution. Gives their count and the rest. */
export function beforeDefence(plan: AttackPlan, grade: Grade): { count: number; unblocked: Wounding } {
  const damage = total(damageParts(plan, grade));
  const count = grade === "execution" || plan.unblockable ? 0 : damage;
  return { count, unblocked: { amount: damage - count, heat: 0, componentDamage: plan.componentDamage } };
}

/** Makes an attack. As a rule its hit is not dealt, but left waiting for the target's side. */
export const attack = defineCommand({
  schema: ATTACK_ORDER.entries,
  args: null,
  rights: ({ attacker }) => attacker,
  fights: true,
  *run(play: PenancePlay, order) {
    const made = readOrder(play, order);
    const { attacker, weapon } = made;
    requireTurn(play, attacker);
    play.refuseUnlessForced(attackObstacle(made));
    const cost = attackCost(play.state, attacker, weapon);
    attackerTraits(made).use("attackCost");
    yield* makeAttack(play, made, () => {
      if (attacker.kind === "casket") spend(play, attacker, cost);
    });
  },
});

/** Rolls an attack that is allowed, deals its hit or leaves it waiting, and says whether it hit. */
export function* makeAttack(play: PenancePlay, made: Attack, payForIt?: () => void): Rolling<boolean> {
  const { attacker, weapon, target, situation } = made;
  const plan = planAttack(made);
  const hasCards = involvesCards(made);
  const traits = {
    own: attackerTraits(made),
    theirs: defenderTraits(made),
    shields: shieldsAgainst(made).map(weaponSource),
  };
  traits.own.use(...OUTGOING);
  traits.theirs?.use(...INCOMING);
  if (hasCards) attacker.ledger.turn.attacks++;

  const { fumbled, ...swing } = yield* rollToHit(attacker.id, plan);
  const landed = isHit(swing.result) ? yield* land(play, made, plan, swing.result) : null;
  const blow = landed?.hit && {
    attacker: attacker.id,
    target: target?.id ?? "",
    hit: landed.hit,
    strike: hasCards
      ? strikeOf(made, traits, { ...landed, isExecution: swing.result === "execution" })
      : null,
  };
  const dealt = blow && isDealtAtOnce(play, blow, target);
  play.emit({
    type: "attack",
    actor: attacker.id,
    weapon: weapon.name,
    target: target?.id ?? "",
    side: situation.side,
    targetNumber: plan.targetNumber,
    roll: plan.roll,
    ...swing,
    ...(landed ?? { damage: [], defence: [], hit: null }),
    ...(dealt && { dealt }),
  });
  if (fumbled && plan.fumblesBy) play.emit({ type: "fumbled", actor: attacker.id, ...plan.fumblesBy });
  if (dealt) yield* dealAtOnce(play, blow, target);
  else if (blow) leaveHit(play, attacker, target, blow);
  else
    announce(play, attacker, "miss", { ...circumstancesOf(made), other: target }, [
      weaponSource(weapon),
      ...traits.own.ended,
    ]);

  const jammed = swing.result === "jam";
  attacker.next = { precise: false, overcharged: false, jammed };
  payForIt?.();
  if (jammed && attacker.kind === "casket") yield* jam(play, attacker);
  return landed !== null;
}

function* jam(play: PenancePlay, casket: Casket): Rolling<void> {
  discard(
    play,
    casket,
    cardsIn(casket, "hand").filter(({ slot }) => slot === "primary"),
    "jam",
  );
  yield* gainHeat(play, casket, JAM_HEAT);
}

function readOrder(play: PenancePlay, order: AttackOrder): Attack {
  const attacker = play.get(order.attacker, "casket", "support");
  const weapon = attacker.weapons.find(({ id, kind }) => id === order.weapon && kind === "attack");
  if (!weapon) play.refuse({ reason: "noWeapon", actor: attacker.id });
  const target = order.target === undefined ? null : play.get(order.target, "casket", "support");
  if (target === attacker) play.refuse({ reason: "selfTarget", actor: attacker.id });
  return { ...order, state: play.state, attacker, weapon, target };
}

function* land(
  play: PenancePlay,
  { attacker, target, component: named }: Attack,
  plan: AttackPlan,
  grade: Grade,
): Rolling<Pick<AttackReport, "damage" | "defence" | "hit" | "wreck">> {
  const component = target?.kind === "casket" && !named ? yield* randomComponent(target) : named;
  const { count, unblocked } = beforeDefence(plan, grade);
  const actor = (target ?? attacker).id;
  const defence = yield* rollDice({ actor, purpose: "defence", count, sides: 6, kind: "defence" });
  const threadless = target?.kind === "casket" && isParalysed(crewOf(play.state, target));
  const hit: Hit = {
    ...defence.reduce(addDefenceDie, unblocked),
    critical: !threadless && snapsOutright(grade, play.options),
    destroysComponent: grade === "execution",
    ...(component && { component }),
  };
  return {
    damage: damageParts(plan, grade),
    defence,
    hit,
    ...(target && isWreck(target) && { wreck: true }),
  };
}
