import { api } from "../../api";
import { attempt } from "../../actions/attempt";
import type { ActionRecord } from "../../data/action-record";
import { heroPiece } from "../../data/pieces";
import { worldActor } from "../../platform/documents";
import { t } from "../../platform/text";
import { total } from "../../rules/core/modifiers";
import { opposeChance } from "../../rules/heroes/action";
import { gutsChance } from "../../rules/heroes/guts";
import { poolOf } from "../../rules/heroes/pool";
import type { Demand, Hero } from "../../rules/heroes/state";
import type { Prompt, Reader } from "../chat/parts";
import { odds } from "../common/figures";
import { challengeWords, OpposeDialog } from "./oppose-dialog";
import { bestPool, type HeroActor } from "./pool";

// The rolls that a hero owes, on the sheet and on the message that called for them. Both read what is stored.

export function answerDemand(hero: HeroActor, cause: string): Promise<unknown> {
  const demand = hero.system.pending.find((one) => one.cause === cause);
  if (demand?.kind === "oppose") return new OpposeDialog(hero, demand).open();
  return attempt(() => api.rollGuts(hero, { cause }));
}

export function waiveDemand(hero: HeroActor, cause: string): Promise<unknown> {
  return attempt(() => api.dismissDemand(hero, { cause }));
}

export function demandRows(hero: Hero): object[] {
  return hero.pending.map((demand) => ({
    cause: demand.cause,
    text: demand.kind === "oppose" ? challengeWords(demand) : t("Hero.guts.hit", { damage: demand.against }),
    label: t(`Hero.answer.${demand.kind}`),
    chance: chanceWords(hero, demand),
  }));
}

function chanceWords(hero: Hero, demand: Demand): string {
  const chance =
    demand.kind === "guts"
      ? gutsChance(hero.guts, demand.against)
      : opposeChance(total(poolOf(hero, bestPool(hero))), demand);
  return t(`Hero.chance.${demand.kind}`, { percent: odds("", chance).percent });
}

export function demandPrompts({ action }: ActionRecord, reader: Reader): Prompt[] {
  return action.events
    .filter(({ type }) => type === "demanded")
    .flatMap(({ actor }) => promptsFor(actor, action.id, reader.name(actor)));
}

function promptsFor(actor: string, cause: string, name: string): Prompt[] {
  const hero = worldActor(actor);
  const settled = [{ actor, icon: "check", label: t("Hero.message.settled", { name }) }];
  if (!hero?.isType("hero")) return settled;
  const demand = hero.system.pending.find((one) => one.cause === cause);
  if (!demand) return settled;
  if (!hero.isOwner) return [{ actor, icon: "hourglass-half", label: t("Prompt.waitingFor", { name }) }];
  return [
    {
      actor,
      icon: demand.kind === "oppose" ? "shield-halved" : "dice",
      label: t(`Hero.answer.${demand.kind}`),
      detail: `${name}: ${chanceWords(heroPiece(hero), demand)}`,
      run: () => answerDemand(hero, cause),
    },
  ];
}
