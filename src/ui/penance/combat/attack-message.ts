import { worldActor } from "../../../platform/documents";
import { listed, plural, t } from "../../../platform/text";
import { onFace } from "../../../rules/core/dice";
import { total } from "../../../rules/core/modifiers";
import { DEFENCE_FACES, type AttackResult } from "../../../rules/penance/combat/attack-tables";
import type { Hit } from "../../../rules/penance/combat/schemas";
import type { AttackReport, PenanceEvent } from "../../../rules/penance/events";
import type { Line, Lines, Reader, Tone } from "../../chat/parts";
import { spelledOut } from "../../common/figures";
import { attackFace, defenceFace } from "./dice-faces";

const TONES: Record<AttackResult, Tone> = {
  jam: "bad",
  miss: "plain",
  hit: "good",
  strong: "good",
  critical: "warn",
  execution: "warn",
};

export const ATTACK_LINES = {
  attack: attackLine,
  hitChanged: ({ rolled, amount, meantFor }, reader) => ({
    icon: "pen",
    tone: "warn",
    text: t("ChangeHit.changed"),
    detail: [
      ...(amount === rolled ? [] : [t("ChangeHit.resized", { amount, rolled })]),
      ...(meantFor ? [t("ChangeHit.diverted", { name: reader.name(meantFor) })] : []),
    ].join(" "),
  }),
  hitWaived: () => ({ icon: "ban", text: t("Attack.waived"), routine: true }),
} satisfies Partial<Lines<PenanceEvent>>;

function attackLine(report: AttackReport, reader: Reader): Line {
  const { weapon, target, result, hit, defence } = report;
  const pierces = defence.filter((face) => onFace(DEFENCE_FACES, face) === "pierce").length;
  const context = {
    side: t(`Side.${report.side}`),
    dice: report.dice.map(attackFace),
    roll: spelledOut(report.roll),
    targetNumber: { value: total(report.targetNumber), why: spelledOut(report.targetNumber) },
    damage: hit && { value: total(report.damage), why: spelledOut(report.damage) },
    defence: defence.map(defenceFace),
    outcome: hit && (report.wreck ? t("Attack.wreck") : harmOf(hit, target) || t("Attack.nothingThrough")),
    pierce: !report.wreck && pierces > 0 && plural("Attack.pierce", pierces),
  };
  return {
    icon: "crosshairs",
    tone: TONES[result],
    figure: report.total,
    text: t(`AttackResult.${result}`),
    detail: target ? t("Attack.against", { weapon, target: reader.name(target) }) : weapon,
    quote: result === "execution" || result === "jam" ? t(`Attack.narration.${result}`) : undefined,
    more: { partial: "penance/combat/attack-report", context },
  };
}

/** All that a hit deals, in words; "" if it deals nothing. */
export function harmOf(hit: Hit, target: string): string {
  // A support unit has no Heat, components or threads.
  const felt: Hit = worldActor(target)?.isType("support") ? { amount: hit.amount } : hit;
  const { amount, heat, componentDamage, component, destroysComponent, critical } = felt;
  const place = component ? t(`Component.${component}`) : t("Attack.anyComponent");
  const parts = [
    amount > 0 && t("Attack.harm.damage", { amount }),
    heat && t("Attack.harm.heat", { heat }),
    componentDamage && t("Attack.harm.component", { amount: componentDamage, place }),
    destroysComponent && t("Attack.harm.destroys", { place }),
    critical && t("Attack.harm.snap"),
  ];
  return listed(parts.filter((part) => typeof part === "string"));
}
