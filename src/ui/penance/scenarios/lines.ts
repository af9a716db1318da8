import { plural, signed, t } from "../../../platform/text";
import type { PenanceEvent } from "../../../rules/penance/events";
import type { Verdict } from "../../../rules/penance/scenarios/scenario";
import type { Lines, Tone } from "../../chat/parts";

export function verdictView({ winner, ending }: Verdict): { text: string; detail: string; tone: Tone } {
  return {
    text: t(`Scenario.result.${winner || "draw"}`),
    detail: t(`Scenario.ending.${ending}`),
    tone: winner === "crew" ? "good" : "bad",
  };
}

export const SCENARIO_LINES = {
  scenarioEnded: (event) => ({
    icon: "flag-checkered",
    opensRun: true,
    ...verdictView(event),
    quote: event.reward ? t("Scenario.reward", { reward: event.reward }) : undefined,
  }),
  scored: ({ camp, points, score }) => ({
    icon: "star",
    opensRun: true,
    tone: camp === "crew" ? "good" : "warn",
    figure: signed(points),
    text: t(`Scenario.scored.${camp}`),
    detail: t("Line.now", { value: score }),
  }),
  spireFed: () => ({ icon: "gem", tone: "void", text: t("Scenario.spireFed") }),
  hillHeld: ({ turns }) => ({
    icon: "crown",
    text: turns > 0 ? plural("Scenario.held", turns) : t("Scenario.holdBroken"),
  }),
  spireCurse: ({ die, result }) => ({
    icon: "gem",
    tone: result === "none" ? "good" : "bad",
    figure: die,
    text: t(`Scenario.curse.${result}`),
  }),
  spireShattered: () => ({ icon: "gem", tone: "void", opensRun: true, text: t("Scenario.shattered") }),
  caravanHalted: ({ by }, reader) => ({
    icon: "hand",
    tone: "warn",
    text: t("Scenario.halted", { name: reader.name(by) }),
  }),
  chargePlanted: ({ charges }) => ({
    icon: "bomb",
    text: t("Scenario.planted"),
    detail: plural("Scenario.charges", charges),
  }),
  detonated: ({ reactors }) => ({
    icon: "explosion",
    tone: "warn",
    text: plural("Scenario.detonated", reactors),
  }),
  stunned: () => ({ icon: "face-dizzy", tone: "bad", text: t("Scenario.stunned") }),
  scanned: ({ found }) => ({
    icon: "satellite-dish",
    text: t(found ? "Scenario.scanFound" : "Scenario.scanEmpty"),
  }),
  revealed: () => ({
    icon: "eye",
    tone: "warn",
    text: t("Scenario.revealed"),
    floats: t("Scenario.revealed"),
  }),
} satisfies Partial<Lines<PenanceEvent>>;
