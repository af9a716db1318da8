import { listed, t } from "../../../platform/text";
import type { PenanceEvent } from "../../../rules/penance/events";
import { WOUND_KINDS } from "../../../rules/penance/pilot/wound-tables";
import type { Lines } from "../../chat/parts";
import { arithmetic, checkName, GRIT_TONES, rankName, woundName } from "../words";
import { woundCardView } from "./grit-panel";

/** What happens to a pilot. */
export const PILOT_LINES = {
  linked: ({ casket }, reader) => ({ icon: "link", text: t("Line.linked", { casket: reader.name(casket) }) }),
  unlinked: ({ casket }, reader) => ({
    icon: "link-slash",
    text: t("Line.unlinked", { casket: reader.name(casket) }),
  }),
  checkOwed: ({ check }) => ({
    icon: "hourglass-start",
    routine: true,
    text: t("Line.checkOwed", { check: checkName(check) }),
  }),
  checkCancelled: ({ check, by }) => ({
    icon: "xmark",
    text: t(`Line.checkCancelled.${by}`, { check: checkName(check) }),
  }),
  nerveShock: (test) => ({
    icon: "bolt",
    tone: test.passed ? "good" : "bad",
    figure: test.total,
    text: t(test.passed ? "Line.nerveShockPassed" : "Line.nerveShockFailed"),
    detail: arithmetic(test),
  }),
  corruptionSave: (test) => ({
    icon: "biohazard",
    tone: test.passed ? "good" : "void",
    figure: test.total,
    text: t(test.passed ? "Line.corruptionPassed" : "Line.corruptionFailed"),
    detail: arithmetic(test),
  }),
  pilotCheck: (test) => ({
    icon: "dice-d20",
    tone: test.passed ? "good" : "bad",
    figure: test.total,
    text: t(test.passed ? "Line.pilotCheckPassed" : "Line.pilotCheckFailed"),
    detail: arithmetic(test),
  }),
  gritCheck: (roll) => ({
    icon: "hand-fist",
    tone: GRIT_TONES[roll.result],
    figure: roll.total,
    text: t(`GritResult.${roll.result}.name`),
    detail: `${checkName({ kind: "grit", trigger: roll.trigger })}. ${arithmetic(roll)}.`,
    quote: t(`GritResult.${roll.result}.narration`),
  }),
  woundTaken: (wound) => ({
    icon: "droplet",
    tone: "bad",
    text: t("Line.woundTaken", {
      wound: wound.name ?? woundName(wound.card),
      kind: t(wound.state === "open" ? `WoundKind.${WOUND_KINDS[wound.card]}` : `WoundState.${wound.state}`),
    }),
    more: {
      partial: "penance/pilot/flipped-card",
      context: {
        ...woundCardView(wound.card, { ...wound, id: "flipped" }),
        ...(wound.name && { name: wound.name }),
      },
    },
  }),
  woundRemoved: ({ card, name }) => ({
    icon: "user-doctor",
    tone: "good",
    text: t("Line.woundRemoved", { wound: name ?? woundName(card) }),
  }),
  woundsHealed: ({ cards }) => ({
    icon: "bandage",
    tone: "good",
    text: t("Line.woundsHealed"),
    detail: listed(cards.map(woundName)),
  }),
  injuryLasts: ({ card, name }) => ({
    icon: "crutch",
    tone: "warn",
    text: t("Line.injuryLasts", { wound: name ?? woundName(card) }),
  }),
  gritRose: ({ grit }) => ({
    icon: "angles-up",
    tone: "good",
    figure: grit,
    text: t("Line.gritRose", { rank: rankName(grit) }),
  }),
  nerveDamage: ({ penalty, retire }) => ({
    icon: "hand-dots",
    tone: "bad",
    text: t("Line.nerveDamage", { penalty }),
    detail: retire ? t("Pilot.retire") : undefined,
  }),
  decayGained: ({ decay, trigger }) => ({
    icon: "bone",
    tone: "void",
    figure: "+1",
    text: t("Line.decayGained", { trigger: t(`Trigger.${trigger}`) }),
    detail: t("Line.now", { value: decay }),
  }),
  decaySpent: ({ decay }) => ({
    icon: "bone",
    tone: "void",
    text: t("Line.decaySpent"),
    detail: t("Line.now", { value: decay }),
  }),
  died: () => ({ icon: "skull", tone: "bad", text: t("Line.died"), quote: t("Line.diedNarration") }),
  abandoned: ({ moraleLost }) => ({
    icon: "hourglass-end",
    tone: "bad",
    text: t("Line.abandoned", { moraleLost }),
  }),
  turnLost: () => ({ icon: "forward", tone: "bad", text: t("Line.turnLost") }),
  missionStarted: ({ name }) => ({
    icon: "flag",
    text: t("Line.missionStarted", { mission: name || t("Record.unnamed") }),
  }),
  missionEnded: ({ entry, missions }) => ({
    icon: entry.fate === "survived" ? "flag-checkered" : "cross",
    tone: entry.fate === "survived" ? "good" : "bad",
    text: t(`Record.fate.${entry.fate}`),
    detail: entry.fate === "survived" ? t("Line.missionSurvived", { missions, pay: entry.pay }) : undefined,
  }),
} satisfies Partial<Lines<PenanceEvent>>;
