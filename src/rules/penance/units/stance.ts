import { bandOf } from "../../core/bands";
import { directionToward, keyOf, turned } from "../../core/hex";
import { clearPrice, type Route } from "../board/paths";
import { cardAttack, cardCost, cardObstacle } from "../cards/card-play";
import { cardOf, cardsIn, hasDeck } from "../cards/piles";
import { traitsOf } from "../cards/traits";
import { aimObstacle, weaponObstacle } from "../combat/attack-obstacles";
import { PLAIN_SITUATION, type Attack } from "../combat/attack-plan";
import { MOVEMENT_BANDS } from "../combat/attack-tables";
import { costOfPivot, gaitOf } from "../combat/movement";
import type { Situation } from "../combat/schemas";
import type { Casket, Fighter } from "../state";
import { attackWorth } from "./card-worth";
import { reaches, type Legs, type Span } from "./destination";
import { occasionIn, situationBetween, type Presence, type Survey } from "./survey";

// Where a casket that plays itself would best stand, and which way it would face.

/** One attack that a casket has, by a weapon or a card in hand. */
export interface Threat extends Span {
  cost: number;
  /** How often a turn. */
  uses: number;
  on(target: Fighter, situation: Situation): Attack | null;
}

export interface Stance {
  route: Route;
  /** To the right; to the left if negative. */
  sides: number;
  /** The damage that it could expect to deal from there. */
  worth: number;
}

export function threatsOf({ state }: Survey, casket: Casket, target: Fighter): Threat[] {
  const cards = cardsIn(casket, "hand").flatMap((card): Threat[] => {
    const played = { state, casket, card, target };
    const range = cardOf(casket, card)?.range;
    const situation = { ...PLAIN_SITUATION, range: range?.min ?? 1 };
    if (!range || !cardAttack({ ...played, situation }) || cardObstacle({ ...played, situation })) return [];
    const on: Threat["on"] = (other, made) => cardAttack({ ...played, target: other, situation: made });
    return [{ minRange: range.min, range: range.max, cost: cardCost(played)?.sp ?? 0, uses: 1, on }];
  });
  const weapons = hasDeck(casket) ? [] : casket.weapons.filter(({ kind }) => kind === "attack");
  return [
    ...cards,
    ...weapons
      .filter((weapon) => !weaponObstacle(state, casket, weapon))
      .map((weapon): Threat => ({
        minRange: 1,
        range: weapon.range,
        cost: weapon.cost,
        uses: weapon.cost > 0 ? Infinity : 1,
        on: (other, situation) => ({ state, attacker: casket, weapon, target: other, situation }),
      })),
  ];
}

function worthOf(attack: Attack | null): number {
  return attack && !aimObstacle(attack) ? attackWorth(attack) : 0;
}

export function casketLegs(survey: Survey, casket: Casket, reserve = 0): Legs {
  const gait = gaitOf(survey.state, casket);
  // A full turn's SP always buys one hex.
  const least = casket.turn.spent === 0 && casket.sp > 0 && reserve === 0 ? clearPrice(gait) : 0;
  const isRooted = traitsOf(occasionIn(survey)).grants("cannotMove");
  return { gait, budget: isRooted ? 0 : Math.max(least, casket.sp - reserve) };
}

/** The turn that would have a casket face the target from a route's end. */
export function sidesToFace({ self }: Survey, { hex }: Pick<Route, "hex">, target: Presence): number {
  const right = turned(directionToward(hex, target.hex), -self.place.facing);
  return right > 3 ? right - 6 : right;
}

/** Of these routes, the one from which the SP that is left does most harm to the target. Null if none does any. */
export function bestStance(
  survey: Survey,
  casket: Casket,
  target: Presence,
  routes: readonly Route[],
): Stance | null {
  const threats = threatsOf(survey, casket, target.unit);
  const span = {
    minRange: Math.min(...threats.map(({ minRange }) => minRange)),
    range: Math.max(...threats.map(({ range }) => range)),
  };
  const cheapest = Math.min(...threats.map(({ cost }) => cost));
  // Many hexes make the same attack, and working one out is the dear part.
  const known = new Map<string, number[]>();
  const worthsIn = (situation: Situation): number[] => {
    const key = JSON.stringify(situation);
    const worths =
      known.get(key) ??
      threats.map((threat) =>
        situation.range < threat.minRange ? 0 : worthOf(threat.on(target.unit, situation)),
      );
    known.set(key, worths);
    return worths;
  };

  let best: Stance | null = null;
  for (const route of routes) {
    if (casket.sp - route.cost < cheapest || !reaches(survey, route.hex, target.hex, span)) continue;
    const square = sidesToFace(survey, route, target);
    // One side short of facing it still has the target in arc.
    for (const sides of new Set([square, square - Math.sign(square)])) {
      const place = {
        ...survey.self.place,
        at: keyOf(route.hex),
        facing: turned(survey.self.place.facing, sides),
      };
      const situation = situationBetween(survey.field, { unit: casket, place, hex: route.hex }, target);
      const attackerMoved = bandOf(MOVEMENT_BANDS, situation.attackerMoved + route.length).from;
      const sp = casket.sp - route.cost - costOfPivot(casket, Math.abs(sides));
      const worth = spending(sp, threats, worthsIn({ ...situation, attackerMoved }));
      if (worth > (best?.worth ?? 0)) best = { route, sides, worth };
    }
  }
  return best;
}

/** What so much SP buys, best attack first. */
function spending(sp: number, threats: readonly Threat[], worths: readonly number[]): number {
  const ranked = threats
    .map((threat, at) => ({ ...threat, worth: worths[at] ?? 0 }))
    .sort((a, b) => b.worth - a.worth);
  let left = sp;
  let sum = 0;
  for (const { cost, uses, worth } of ranked.filter((threat) => threat.worth > 0)) {
    const times = left < cost ? 0 : Math.min(uses, cost > 0 ? Math.floor(left / cost) : uses);
    sum += times * worth;
    left -= times * cost;
  }
  return sum;
}
