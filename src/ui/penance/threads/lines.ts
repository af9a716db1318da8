import { t } from "../../../platform/text";
import { OVERCHARGE, PRECISION } from "../../../rules/penance/threads/abilities";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { Lines } from "../../chat/parts";
import { arithmetic, threadName, threadNames } from "../words";

const REPAIR_TONES = { fragile: "good", failing: "warn", unfixable: "bad" } as const;

/** What happens to threads. */
export const THREAD_LINES = {
  snapRoll: ({ die, needed, snapped }) => ({
    icon: "dice-six",
    tone: snapped ? "void" : "good",
    figure: die,
    text: t(snapped ? "Line.threadsGive" : "Line.threadsHold"),
    detail: t("Line.snapsOn", { needed }),
  }),
  overheated: ({ die, needed, snapped }) => ({
    icon: "fire",
    tone: snapped ? "void" : "warn",
    figure: die,
    text: t(snapped ? "Line.overheatedFrays" : "Line.overheatedHolds"),
    detail: t("Line.snapsOn", { needed }),
  }),
  threadHeld: ({ thread }) => ({
    icon: "shield",
    tone: "good",
    text: t("Line.threadHeld", { thread: threadName(thread) }),
  }),
  threadSnapped: ({ thread, cause, unfelt }) => ({
    icon: "link-slash",
    tone: "void",
    figure: thread,
    text: t("Line.threadSnapped", { thread: threadName(thread) }),
    detail: `${t(`SnapCause.${cause}`)} ${t(`Thread.${thread}.loss`)}`,
    quote: t(unfelt ? "Line.unfeltSnap" : `Thread.${thread}.narration`),
    floats: t("Line.threadSnapped", { thread: threadName(thread) }),
    alarm: true,
  }),
  threadSet: ({ thread, state, fibre }) => ({
    icon: "pen",
    text: t("Line.threadSet", { thread: threadName(thread), state: t(`ThreadState.${state}.name`) }),
    detail: fibre === "standard" ? undefined : t(`Fibre.${fibre}.name`),
  }),
  threadsCut: ({ threads, unfixable }) => ({
    icon: "scissors",
    tone: "void",
    text: t("Line.threadsCut"),
    detail: unfixable
      ? t("Line.cutPatches", { threads: threadNames(threads), patches: threadNames(unfixable) })
      : threadNames(threads),
  }),
  threadsRegrown: ({ threads }) => ({
    icon: "seedling",
    tone: "good",
    text: t("Line.threadsRegrown"),
    detail: threadNames(threads),
  }),
  threadsReplaced: ({ threads, shop, fibre, cost, days }) => ({
    icon: "hammer",
    tone: "good",
    text: t("Line.threadsReplaced", { shop: t(`Shop.${shop}`), cost, days }),
    detail: t("Line.inFibre", { threads: threadNames(threads), fibre: t(`Fibre.${fibre}.name`) }),
  }),
  fieldRepair: (roll, reader) => ({
    icon: "wrench",
    tone: REPAIR_TONES[roll.result],
    figure: roll.total,
    text: t(`Line.fieldRepair.${roll.result}`, {
      thread: threadName(roll.thread),
      name: reader.name(roll.repairer),
    }),
    detail: `${arithmetic(roll)}. ${t(`ThreadState.${roll.result}.effect`)}`,
  }),
  corruptionEvent: ({ event }) => ({
    icon: "eye",
    tone: "void",
    text: t("Line.corruptionEvent", { event: t(`Corruption.${event}.name`) }),
    detail: t(`Corruption.${event}.effect`),
  }),
  paralysed: () => ({
    icon: "ban",
    tone: "bad",
    text: t("CasketStatus.paralysed.name"),
    detail: t("Line.paralysed"),
    floats: t("CasketStatus.paralysed.name"),
  }),
  paralysisEnded: () => ({ icon: "hand", tone: "good", text: t("Line.paralysisEnded") }),
  precisionControl: (test) => ({
    icon: "crosshairs",
    tone: test.passed ? "good" : "bad",
    figure: test.total,
    text: t(test.passed ? "Line.precise" : "Line.imprecise", PRECISION),
    detail: arithmetic(test),
  }),
  overcharged: () => ({ icon: "bolt-lightning", tone: "void", text: t("Line.overcharged", OVERCHARGE) }),
  needsRepair: (repairs) => ({
    icon: "triangle-exclamation",
    tone: repairs.urgent.length > 0 ? "bad" : "warn",
    text: t("Line.needsRepair"),
    detail: (["urgent", "fragile", "severed"] as const)
      .filter((need) => repairs[need].length > 0)
      .map((need) => t(`Line.needs.${need}`, { threads: threadNames(repairs[need]) }))
      .join(" "),
  }),
} satisfies Partial<Lines<PenanceEvent>>;
