import { attempt } from "../../../actions/attempt";
import { api } from "../../../api";
import type { PilotActor } from "../../../data/penance/pilot/links";
import { t } from "../../../platform/text";
import { GROWTH_KINDS, type GrowthRoll } from "../../../rules/penance/growth/growth-state";
import type { Choice, WaitingKind } from "../../common/waiting";
import { openChoice } from "./choice-window";
import { owedText } from "./lines";

export const WAITING_GROWTH: WaitingKind = {
  kinds: GROWTH_KINDS,

  matter(pilot, cause, nameOf) {
    if (!pilot.isType("pilot")) return null;
    const name = nameOf(pilot.uuid);
    const rolls = pilot.system.growth.pending.filter((roll) => roll.cause === cause);
    return {
      heading: t("Growth.earned"),
      text: rolls.map(owedText).join(" · "),
      waitsFor: t("Prompt.waitingFor", { name }),
      // One at a time, so that each result is seen.
      choices: pilot.isOwner ? rolls.slice(0, 1).map((roll) => choiceFor(pilot, roll, name)) : [],
    };
  },

  settled(by, name) {
    if (by === "waiveGrowth") return t("Prompt.waived", { name });
    return t(by ? "Prompt.answered" : "Prompt.settled", { name });
  },
};

function choiceFor(pilot: PilotActor, roll: GrowthRoll, name: string): Choice {
  // One key for them all, so that the button stays the same one and a second press finds it resting.
  const common = { key: "grow", detail: `${name}: ${owedText(roll)}` };
  if (roll.rolled)
    return {
      ...common,
      icon: "list",
      label: t(`Growth.choose.${roll.kind}`),
      run: () => openChoice(pilot, roll.id),
    };
  return {
    ...common,
    icon: "dice",
    label: t(roll.table === "signature-skills" ? "Growth.learn" : `Growth.roll.${roll.kind}`),
    run: () => attempt(() => api.rollGrowth(pilot, { roll: roll.id })),
  };
}
