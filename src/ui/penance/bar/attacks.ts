import { attempt } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { objectionTo } from "../../../actions/send";
import { api } from "../../../api";
import { memoised } from "../../../data/memo";
import { readSituation } from "../../../data/penance/combat/situation";
import { penanceState } from "../../../data/penance/pieces";
import { t } from "../../../platform/text";
import { objectionsIn, type Refusal } from "../../../rules/core/play";
import { rollOdds } from "../../../rules/penance/combat/attack-odds";
import { planAttack, type AttackPlan } from "../../../rules/penance/combat/attack-plan";
import { isFighter } from "../../../rules/penance/fighters";
import { around, type Click } from "../../common/clicks";
import { odds, type Odds } from "../../common/figures";
import { openAttack } from "../combat/attack-dialog";
import { soleTarget } from "../combat/attack-targets";
import { reachWords } from "../words";
import { onSubject, type Subject } from "./subject";

export interface AttackTile {
  key: string;
  id: string;
  name: string;
  img: string;
  cost: string | false;
  /** The chance to hit, or in a word or two why there is none. */
  outlook: string;
  /** How much of the tile's meter that chance fills. */
  share: number;
  /** For the highlights. */
  reach: string;
  about: string;
  hint: string;
  reason?: string;
}

/** The objections that come up every turn have a short form, which fits on the tile. */
export const COMMON_OBJECTIONS = ["outOfRange", "noSight", "outOfArc", "noSp", "notItsTurn", "shockUnrolled"];

/** Each of a unit's attacks, as it would go against the one token that is targeted. */
export function attackTiles(subject: Subject): AttackTile[] {
  const { actor } = subject;
  const aimedAt = soleTarget(subject);
  const state = penanceState([actor.uuid, aimedAt?.actor.uuid ?? ""]);
  const [attacker, target = null] = [state[actor.uuid], state[aimedAt?.actor.uuid ?? ""]];
  if (!isFighter(attacker) || (target && !isFighter(target))) return [];
  const situation = readSituation(subject, aimedAt);

  return attacker.weapons
    .filter(({ kind }) => kind === "attack")
    .map((weapon) => {
      const { id, name, cost, damage, range } = weapon;
      const objection = objectionTo({
        type: "attack",
        attacker: actor.uuid,
        weapon: id,
        target: target?.id,
        situation,
      });
      const chances =
        target && !objection ? chancesFor(planAttack({ state, attacker, weapon, target, situation })) : [];
      const [hit] = chances;
      const prospect = hit ? t("Bar.toHit", { percent: hit.percent }) : t("Combat.damage", { damage });
      const facts = [t("Combat.damage", { damage }), reachWords(range)];
      return {
        key: `${actor.uuid} ${id}`,
        id,
        name,
        img: actor.items.get(id)?.img ?? "",
        cost: attacker.kind === "casket" && t("Combat.sp", { cost }),
        outlook: objection ? inShort(objection) : prospect,
        reach: `1 ${range} arc`,
        share: hit?.share ?? 0,
        about: [...facts, ...chances.map(({ label, percent }) => `${label} ${percent}`)].join(" · "),
        hint: t(target ? "Bar.attackHint" : "Bar.aimHint"),
        reason: objection ? explain(objection) : undefined,
      };
    });
}

/** "Out of range" would mislead where coming closer would not help, as with a limp hand. */
function inShort(refusal: Refusal): string {
  const isCommon = objectionsIn(refusal).every(({ reason }) => COMMON_OBJECTIONS.includes(reason));
  return t(`Bar.barred.${isCommon ? refusal.reason : "other"}`);
}

const MOST_REMEMBERED = 100;

/** Every throw is walked, so a plan's odds are worked out once. */
export const chancesFor = memoised(MOST_REMEMBERED, (plan: AttackPlan): Odds[] => {
  const { hit, critical } = rollOdds(plan);
  return [odds(t("Attack.odds.hit"), hit), odds(t("Attack.odds.critical"), critical)];
});

/** Attacks as the map has it. With Shift, or with no one target, the dialog opens in its place. */
export const strike: Click = onSubject((subject, tile, { shiftKey }) => {
  const attacker = subject.token ?? subject.actor;
  const weapon = around(tile, "item-id");
  const target = soleTarget(subject)?.token;
  if (shiftKey || !target) return openAttack(attacker, weapon);
  return attempt(({ force }) => api.attack(attacker, weapon, { target, force }));
});
