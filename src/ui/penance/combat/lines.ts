import { plural, signed, t } from "../../../platform/text";
import type { PenanceEvent } from "../../../rules/penance/events";
import { MAX_HEAT } from "../../../rules/penance/combat/casket-tables";
import type { Lines } from "../../chat/parts";
import { arithmetic } from "../words";

/** What a hit, a turn and the like do to a casket or a support unit. */
export const CASKET_LINES = {
  hit: ({ actor, amount, hp, critical, source }, reader) => ({
    icon: "burst",
    tone: "bad",
    figure: amount,
    text: t(critical ? "Line.criticalHit" : `Line.hit.${source}`),
    detail: reader.knows(actor) ? t("Line.hpLeft", { hp }) : undefined,
    floats: signed(-amount),
  }),
  wreckHit: ({ amount }) => ({ icon: "burst", figure: amount, text: t("Line.wreckHit") }),
  healed: ({ actor, amount, hp }, reader) => ({
    icon: "screwdriver-wrench",
    tone: "good",
    // What was restored would tell an enemy's missing HP.
    ...(reader.knows(actor) && {
      figure: signed(amount),
      detail: t("Line.hpLeft", { hp }),
      floats: signed(amount),
    }),
    text: t("Line.healed"),
  }),
  heatChanged: ({ actor, amount, heat }, reader) => ({
    icon: "temperature-high",
    tone: amount > 0 ? "warn" : "plain",
    figure: signed(amount),
    text: t("Vital.heat"),
    detail: reader.knows(actor) ? t("Line.nowOf", { value: heat, max: MAX_HEAT }) : undefined,
    routine: amount <= 0,
  }),
  taintChanged: ({ actor, amount, taint }, reader) => ({
    icon: "biohazard",
    tone: "void",
    figure: signed(amount),
    text: t("Vital.taint"),
    detail: reader.knows(actor) ? t("Line.now", { value: taint }) : undefined,
  }),
  taintOverload: ({ unfelt }) => ({
    icon: "biohazard",
    tone: "void",
    text: t("Trigger.taintOverload"),
    detail: t(unfelt ? "Line.unfelt" : "Line.taintOverload"),
  }),
  componentDamaged: ({ component, amount, condition }) => ({
    icon: "gear",
    tone: condition === "whole" ? "plain" : "bad",
    figure: amount,
    text: t("Line.componentDamaged", { component: t(`Component.${component}`) }),
    detail: t(`Condition.${condition}`),
  }),
  neuralFeedback: ({ unfelt }) => ({
    icon: "brain",
    tone: "bad",
    text: t("Trigger.neuralFeedback"),
    detail: t(unfelt ? "Line.unfelt" : "Line.neuralFeedback"),
  }),
  capsuleBreach: ({ unfelt }) => ({
    icon: "person-rays",
    tone: "bad",
    text: t("Trigger.capsuleBreach"),
    detail: t(unfelt ? "Line.unfelt" : "Line.capsuleBreach"),
  }),
  destroyed: () => ({ icon: "skull", tone: "bad", text: t("Line.destroyed"), floats: t("Line.destroyed") }),
  extractionClock: ({ turns }) => ({
    icon: "hourglass-half",
    tone: "warn",
    figure: turns,
    text: plural("Line.extractionClock", turns),
  }),
  extracted: ({ rescuer, inTime }, reader) => ({
    icon: "person-walking-arrow-right",
    tone: inTime ? "good" : "warn",
    text: t(inTime ? "Line.extracted" : "Line.extractedLate"),
    detail: rescuer ? t("Line.by", { name: reader.name(rescuer) }) : undefined,
  }),
  spSpent: ({ actor, amount, sp }, reader) => ({
    icon: "bolt",
    routine: true,
    text: t(reader.knows(actor) ? "Line.spSpentLeft" : "Line.spSpent", { amount, sp }),
  }),
  moved: ({ hexes }) => ({ icon: "shoe-prints", routine: true, text: plural("Line.moved", hexes) }),
  pivoted: ({ sides }) => ({
    icon: sides > 0 ? "rotate-right" : "rotate-left",
    routine: true,
    text: plural("Line.pivoted", Math.abs(sides)),
  }),
  initiative: (roll) => ({
    icon: "flag",
    routine: true,
    text: t("Line.initiative", { total: roll.total }),
    detail: arithmetic(roll),
  }),
  turnStarted: ({ actor, sp }, reader) => ({
    icon: "play",
    opensRun: true,
    routine: true,
    text: t(reader.knows(actor) ? "Line.turnStartedWith" : "Line.turnStarted", { sp }),
  }),
  turnEnded: () => ({ icon: "stop", routine: true, text: t("Line.turnEnded") }),
  dissociation: ({ die, lapsed }) => ({
    icon: "brain",
    tone: lapsed ? "bad" : "plain",
    figure: die,
    text: t(lapsed ? "Line.dissociated" : "Line.stayedPresent"),
  }),
  strain: ({ actor, die, total, spLost }, reader) => ({
    icon: "fire",
    tone: "warn",
    text: t(spLost > 0 ? "Line.strainWithSp" : "Line.strain", { spLost }),
    ...(reader.knows(actor) && {
      figure: total,
      detail: die === null ? t("Line.strainAtMaximum") : t("Line.strainRolled", { die, heat: total - die }),
    }),
  }),
  downtime: ({ days, shopDays, restored }) => ({
    icon: "bed",
    text: plural(restored ? "Line.downtimeRestored" : "Line.downtime", days),
    detail: shopDays > 0 ? plural("Casket.inWorkshop", shopDays) : undefined,
  }),
} satisfies Partial<Lines<PenanceEvent>>;
