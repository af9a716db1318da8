import type { HeroCommands } from "../../rules/heroes/commands";
import { REWARD } from "../../rules/heroes/rewards";
import { ATTRIBUTES } from "../../rules/heroes/state";
import { actor, flag, id, oneOf, optional, record, some, whole, words } from "../shape";
import { amount, gmOnly, MAX_AMOUNT, type TermsOf } from "./terms";

export const MAX_DESCRIPTION = 2000;

const hero = actor;
const pool = { attribute: oneOf(ATTRIBUTES), ability: optional(id) };
const targetNumber = whole(1, MAX_AMOUNT);
const description = words(MAX_DESCRIPTION);
const cause = words(16);
const award = record<HeroCommands["endSession"]["awards"][number]>({
  hero,
  points: whole(REWARD.min, REWARD.max),
});

const ownHero = (command: { hero: string }): string => command.hero;
const ownTargets = ({ targets }: { targets: string[] }): string[] => targets;

export const HERO_TERMS: TermsOf<HeroCommands> = {
  act: { fields: { hero, ...pool, targetNumber, description }, needs: ownHero },
  desperation: { fields: { hero, targetNumber, description }, needs: ownHero },
  challenge: { fields: { hero, ...pool, target: actor, attack: flag, description }, needs: ownHero },
  oppose: { fields: { hero, ...pool, cause, opponent: actor }, needs: ownHero },
  hurt: { fields: { targets: some(actor), amount }, needs: ownTargets },
  rollGuts: { fields: { hero, cause }, needs: ownHero },
  dismissDemand: { fields: { hero, cause }, needs: gmOnly },
  restoreGuts: { fields: { targets: some(actor), amount }, needs: ownTargets },
  nextScene: { fields: { heroes: some(actor) }, needs: gmOnly },
  endSession: { fields: { awards: some(award) }, needs: gmOnly },
  spendPoint: { fields: { hero, on: words(16) }, needs: ownHero },
};
