import { attempt } from "../../actions/attempt";
import { api } from "../../api";
import { ATTRIBUTES } from "../../rules/heroes/state";
import { asToken } from "../common/as-token";
import { type Click, around, isInWorld } from "../common/clicks";
import { openDamageDialog } from "../penance/combat/damage-dialog";
import { ActionDialog } from "./action-dialog";
import { DesperationDialog } from "./desperation-dialog";
import type { HeroActor } from "./pool";
import { pickStar } from "./ratings";

function onHero(click: (hero: HeroActor, target: HTMLElement) => unknown): Click<{ document: HeroActor }> {
  return (target, _event, { document }) =>
    isInWorld(document) && asToken(document, (hero) => click(hero, target));
}

export const HERO_CLICKS: Record<string, Click<{ document: HeroActor }>> = {
  pickStar,
  act: onHero((hero) => new ActionDialog(hero).open()),
  actWith: onHero((hero, target) => {
    const id = around(target, "key");
    const attribute = ATTRIBUTES.find((one) => one === id);
    return new ActionDialog(hero, attribute ? { attribute } : { ability: id }).open();
  }),
  desperation: onHero((hero) => new DesperationDialog(hero).open()),
  damage: onHero((hero) => openDamageDialog([hero])),
  recover: onHero((hero) => attempt(() => api.heal(hero, hero.system.guts.max))),
  nextScene: () => attempt(() => api.nextScene()),
  spendPoint: (target, _event, { document }) =>
    attempt(() => api.spendPoint(document, around(target, "key"))),
};
