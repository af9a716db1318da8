import { signed, t } from "../../../platform/text";
import type { Modifier } from "../../../rules/core/modifiers";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { GrowthRoll, GrowthTable } from "../../../rules/penance/growth/growth-state";
import type { QualityKind } from "../../../rules/penance/growth/growth-tables";
import type { Line, Lines } from "../../chat/parts";
import { sourceOf, spelledOut } from "../../common/figures";
import { qualityInWords } from "../cards/wording";
import { arithmetic } from "../words";

export const QUALITY_LOOKS: Record<QualityKind, Pick<Line, "icon" | "tone">> = {
  scar: { icon: "bandage", tone: "warn" },
  trait: { icon: "masks-theater", tone: "plain" },
  skill: { icon: "medal", tone: "good" },
  fleshBargain: { icon: "syringe", tone: "void" },
};

/** Such as "A scar, for five kills". */
export function owedText({ kind, reason }: GrowthRoll): string {
  return t("Growth.owedFor", { what: t(`Growth.owed.${kind}`), why: t(`Growth.reason.${reason}`) });
}

function tableName(table: GrowthTable): string {
  return t(`Growth.table.${table.slice(0, table.indexOf("-"))}`);
}

function account(parts: readonly Modifier[], value: number): string {
  return parts.length > 0
    ? t("Growth.line.now", { why: spelledOut(parts), value })
    : t("Line.now", { value });
}

export const GROWTH_LINES = {
  xpGained: ({ parts, amount, xp }) => ({
    icon: "star",
    tone: amount > 0 ? "good" : "plain",
    text: t("Growth.line.xp", { amount: signed(amount) }),
    detail: account(parts, xp),
  }),
  growthOwed: ({ roll }) => ({
    icon: "hourglass-start",
    routine: true,
    text: t("Growth.line.owed", { what: owedText(roll) }),
  }),
  growthRolled: ({ table, die, choice }) => ({
    icon: "dice-d20",
    figure: die ?? undefined,
    text: tableName(table),
    detail: choice ? t("Growth.line.choice") : undefined,
  }),
  growthDropped: ({ roll, by }) => ({
    icon: "xmark",
    text: t(`Growth.line.dropped.${by}`, { what: owedText(roll) }),
  }),
  qualityGained: ({ quality }) => ({
    ...QUALITY_LOOKS[quality.kind],
    text: t("Growth.line.gained", { kind: t(`TraitKind.${quality.kind}`), name: quality.name }),
    detail: qualityInWords(quality),
    quote: quality.text,
  }),
  energyChanged: ({ parts, amount, energy }) => ({
    icon: "gem",
    tone: amount > 0 ? "good" : "plain",
    text: t("Growth.line.energy", { amount: signed(amount) }),
    detail: account(parts, energy),
  }),
  coreLow: () => ({ icon: "gem", tone: "warn", text: t("Growth.line.coreLow") }),
  retired: ({ missions }) => ({
    icon: "house-chimney",
    tone: "good",
    text: t("Growth.line.retired"),
    detail: t("Results.missions", { missions }),
  }),
  powerUsed: ({ name }) => ({ icon: "star", text: name }),
  fumbled: (by) => ({
    icon: "hand",
    tone: "bad",
    text: t("Growth.line.fumbled", { name: sourceOf({ ...by, value: 0 }) }),
  }),
  corruptionResisted: (by) => ({
    icon: "shield-halved",
    tone: "good",
    text: t("Growth.line.resisted", { name: sourceOf({ ...by, value: 0 }) }),
  }),
  componentMended: ({ component, amount }) => ({
    icon: "wrench",
    tone: "good",
    text: t("Growth.line.mended", { amount, component: t(`Component.${component}`) }),
  }),
  disheartened: ({ amount, morale }) => ({
    icon: "face-frown",
    tone: "warn",
    figure: signed(-amount),
    text: t("Pilot.morale"),
    detail: t("Line.now", { value: morale }),
  }),
  willpowerSave: (test) => ({
    icon: "brain",
    tone: test.passed ? "good" : "bad",
    figure: test.total,
    text: t(test.passed ? "Growth.line.willHolds" : "Growth.line.willFails"),
    detail: arithmetic(test),
  }),
  recalled: () => ({ icon: "rotate-left", text: t("Growth.line.recalled") }),
} satisfies Partial<Lines<PenanceEvent>>;
