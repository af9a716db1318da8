import { heroPiece } from "../../data/heroes/pieces";
import { t } from "../../platform/text";
import { MAX_AWARD, pointsLeft } from "../../rules/heroes/creation";
import type { Hero } from "../../rules/heroes/state";
import { abilitiesAmong, named, type AbilityItem } from "./abilities";
import type { HeroActor } from "./pool";
import { ratingsOf, type Ratings } from "./ratings";

export interface CreationView extends Ratings {
  budgets: Budget[] | false;
  listed: string[];
  skills: string[];
  maxAward: number;
}

/** For the `creation` partial: the six steps, and what is left to spend on them. */
export function creationView(actor: HeroActor, catalogue: readonly AbilityItem[]): CreationView {
  const owned = abilitiesAmong(actor.items.contents);
  const untaken = catalogue.filter(({ name }) => !named(owned, name));
  const names = (skills: boolean): string[] =>
    untaken.filter(({ system }) => system.skill === skills).map(({ name }) => name);
  const ratings = ratingsOf(actor, { stored: true });
  return {
    ...ratings,
    budgets: actor.system.role === "hero" && budgets(heroPiece(actor), ratings),
    listed: names(false),
    skills: names(true),
    maxAward: MAX_AWARD,
  };
}

interface Budget {
  id: string;
  label: string;
  text: string;
  state: "over" | "left" | "spent";
}

/** Counted from what is stored, so that an Active Effect overspends nothing. */
function budgets(hero: Hero, { attributes, abilities, resources }: Ratings): Budget[] {
  const left = pointsLeft({
    ...hero,
    attributes: { ...hero.attributes, ...Object.fromEntries(attributes.map(({ id, value }) => [id, value])) },
    abilities: abilities.map(({ id, name, value }) => ({ id, name, rank: value })),
    resources: resources.value,
  });
  return Object.entries(left).map(([id, points]) => ({
    id,
    label: t(`Hero.budget.${id}`),
    text: t(points < 0 ? "Hero.budget.over" : "Hero.budget.left", { points: Math.abs(points) }),
    state: budgetState(points),
  }));
}

function budgetState(points: number): "over" | "left" | "spent" {
  if (points === 0) return "spent";
  return points < 0 ? "over" : "left";
}
