import { explain } from "../../../actions/errors";
import { penanceOptions } from "../../../data/settings";
import { signed, t } from "../../../platform/text";
import { total, type Modifier } from "../../../rules/core/modifiers";
import { attackObstacle } from "../../../rules/penance/combat/attack-obstacles";
import { attackOdds } from "../../../rules/penance/combat/attack-odds";
import { planAttack, type Attack, type AttackNumbers } from "../../../rules/penance/combat/attack-plan";
import type { Situation } from "../../../rules/penance/combat/schemas";
import { odds, sourceOf, type Odds } from "../../common/figures";
import { attackCost } from "../../../rules/penance/combat/attack-traits";

/** The field by which the user adjusts each of an attack's numbers. */
export const ADJUSTMENTS = {
  targetNumber: "extraTarget",
  roll: "extraRoll",
  advantage: "extraAdvantage",
  damage: "extraDamage",
  defense: "extraDefense",
} as const satisfies Record<keyof AttackNumbers, keyof Situation>;

/** The parts of Defense that are the target's own business until a blow lands. */
const PRIVATE = ["defense", "shield", "limit"];

export interface AttackPreview {
  numbers: {
    field: string;
    label: string;
    value: string;
    parts: { value: string; source: string }[];
    note: string | false;
  }[];
  odds: Odds[];
  obstacle: string | null;
  barred: boolean;
  cost: string | false;
}

/** An attack's numbers with their sources, its chances, and what forbids it. */
export function attackPreview(attack: Attack, { knowsTarget }: { knowsTarget: boolean }): AttackPreview {
  const plan = planAttack(attack);
  const obstacle = attackObstacle(attack);
  const chances = attackOdds(attack, penanceOptions());
  const numbers = Object.entries(ADJUSTMENTS) as [keyof AttackNumbers, keyof Situation][];
  return {
    numbers: numbers.map(([key, field]) => {
      const veiled = key === "defense" && !knowsTarget;
      const parts = plan[key].filter(({ source }) => !veiled || !PRIVATE.includes(source));
      return {
        field,
        label: t(`Attack.number.${key}`),
        value: veiled ? "?" : shown(key, plan[key]),
        parts: parts.map((part) => ({ value: signed(part.value), source: sourceOf(part) })),
        note: veiled && t("Attack.veiled"),
      };
    }),
    odds: [
      odds(t("Attack.odds.hit"), chances.hit, "good"),
      odds(t("Attack.odds.critical"), chances.critical, "warn"),
      ...(attack.target?.kind === "casket" ? [odds(t("Attack.odds.snap"), chances.snap, "bad")] : []),
      odds(t("Attack.odds.jam"), chances.jam),
    ],
    obstacle: obstacle && explain(obstacle),
    barred: obstacle !== null && !game.user.isGM,
    cost:
      attack.attacker.kind === "casket" &&
      t("Combat.sp", { cost: attackCost(attack.state, attack.attacker, attack.weapon) }),
  };
}

function shown(key: keyof AttackNumbers, parts: readonly Modifier[]): string {
  return key === "roll" || key === "advantage" ? signed(total(parts)) : String(total(parts));
}
