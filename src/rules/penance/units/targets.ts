import { distance, hexOrder } from "../../core/hex";
import { canSee } from "../board/sight";
import { occasionFor } from "../cards/occasion";
import { traitsOf } from "../cards/traits";
import { maxHp } from "../combat/wreck";
import { ENEMY_CRITERIA, type Area, type Criterion } from "./behaviour";
import { alliesIn, enemiesIn, isStanding, type Presence, type Survey } from "./survey";

/** Why a unit was picked: a criterion, or what overruled or settled it. */
export type Motive = Criterion | "taunt" | "lowerHp" | "chosen" | "objective";

export interface Choice {
  target: Presence;
  motive: Motive;
}

/** The lower the better. */
const SCORES: Partial<Record<Criterion, (other: Presence, range: number) => number>> = {
  farthest: (_other, range) => -range,
  weakest: ({ unit }) => unit.hp,
  mostTainted: ({ unit }) => (unit.kind === "casket" ? -unit.taint : 0),
  mostBleeding: ({ unit }) => -unit.counters.bleed,
  woundedAlly: ({ unit }) => unit.hp,
};

export function candidatesFor(survey: Survey, criterion: Criterion): Presence[] {
  if (ENEMY_CRITERIA.some((one) => one === criterion)) return enemiesIn(survey);
  if (criterion === "wreck") return survey.others.filter((other) => !isStanding(other));
  return alliesIn(survey).filter(
    ({ unit }) =>
      (criterion !== "casket" || unit.kind === "casket") &&
      (criterion !== "woundedAlly" || unit.hp < maxHp(unit)),
  );
}

/** A taunter, else the best by the criterion. Ties go to the nearer, then the lower HP, then hex order. */
export function pickTarget(survey: Survey, criterion: Criterion, among: readonly Presence[]): Choice | null {
  const { state, self } = survey;
  const range = ({ hex }: Presence): number => distance(self.hex, hex);
  const score = (other: Presence): number => SCORES[criterion]?.(other, range(other)) ?? 0;
  const enemies = enemiesIn(survey);
  const taunters = among.filter(
    (other) => enemies.includes(other) && traitsOf(occasionFor(state, other.unit)).grants("taunt"),
  );
  const [target, next] = (taunters.length > 0 ? taunters : among).toSorted(
    (a, b) => score(a) - score(b) || range(a) - range(b) || a.unit.hp - b.unit.hp || hexOrder(a.hex, b.hex),
  );
  if (!target) return null;
  if (taunters.length > 0) return { target, motive: "taunt" };
  const byHp =
    criterion === "nearest" && next && range(next) === range(target) && next.unit.hp > target.unit.hp;
  return { target, motive: byHp ? "lowerHp" : criterion };
}

/** Who stands in a card's area and in sight of its origin, in hex order. With a limit, it is the nearest. */
export function othersIn(survey: Survey, area: Area | undefined, target?: Presence): Presence[] {
  const origin = area?.of === "target" ? target : survey.self;
  if (!area || !origin) return [];
  const { who, within = Infinity, max } = area;
  const range = ({ hex }: Presence): number => distance(origin.hex, hex);
  return [...(who === "allies" ? [] : enemiesIn(survey)), ...(who === "enemies" ? [] : alliesIn(survey))]
    .filter((other) => other.unit !== target?.unit && range(other) <= within)
    .filter(({ hex }) => canSee(survey.field, origin.hex, hex))
    .sort((a, b) => range(a) - range(b) || hexOrder(a.hex, b.hex))
    .slice(0, max)
    .sort((a, b) => hexOrder(a.hex, b.hex));
}
