import { attempt } from "../../actions/attempt";
import { api } from "../../api";
import { heroPiece } from "../../data/heroes/pieces";
import { t } from "../../platform/text";
import { total } from "../../rules/core/modifiers";
import { opposeChance } from "../../rules/heroes/action";
import { gutsChance } from "../../rules/heroes/guts";
import { poolOf } from "../../rules/heroes/pool";
import type { Demand, Hero } from "../../rules/heroes/state";
import { odds } from "../common/figures";
import type { Choice, WaitingKind } from "../common/waiting";
import { challengeWords, OpposeDialog } from "./oppose-dialog";
import { bestPool } from "./pool";

/** The rolls that a hero owes. */
export const WAITING_DEMANDS: WaitingKind = {
  kinds: ["oppose", "guts"],

  matter(hero, cause, nameOf) {
    const demand = hero.isType("hero") && hero.system.pending.find((one) => one.cause === cause);
    if (!demand) return null;
    const name = nameOf(hero.uuid);
    const chance = chanceWords(heroPiece(hero), demand);
    const isOpposed = demand.kind === "oppose";
    const answer: Choice = {
      key: "answer",
      icon: isOpposed ? "shield-halved" : "dice",
      label: t(`Hero.answer.${demand.kind}`),
      detail: `${name}: ${chance}`,
      run: () =>
        isOpposed ? new OpposeDialog(hero, demand).open() : attempt(() => api.rollGuts(hero, { cause })),
    };
    return {
      heading: chance,
      text: isOpposed ? challengeWords(demand) : t("Hero.guts.hit", { damage: demand.against }),
      waitsFor: t("Prompt.waitingFor", { name }),
      choices: hero.isOwner ? [answer] : [],
    };
  },

  settled: (by, name) => t(by === "dismissDemand" ? "Prompt.waived" : "Hero.message.settled", { name }),
};

function chanceWords(hero: Hero, demand: Demand): string {
  const chance =
    demand.kind === "guts"
      ? gutsChance(hero.guts, demand.against)
      : opposeChance(total(poolOf(hero, bestPool(hero))), demand);
  return t(`Hero.chance.${demand.kind}`, { percent: odds("", chance).percent });
}
