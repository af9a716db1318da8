import { sum } from "../core/dice";
import { modifiers, total, type Modifier } from "../core/modifiers";
import { ATTRIBUTES, type Hero } from "./state";

const ATTRIBUTE_POINTS = 6;
/** Ten for abilities and three in Resources, which can be traded either way. */
const ABILITY_POINTS = 13;
export const STARTING_RESOURCES = 3;
export const MAX_AWARD = 2;

type Rated = Pick<Hero, "attributes">;

export function gutsParts({ attributes: { prowess, agility } }: Rated): Modifier[] {
  return modifiers({ prowess, agility });
}

export function desperationParts({ attributes: { brains, charm } }: Rated): Modifier[] {
  return modifiers({ brains, charm });
}

export function maxGuts(hero: Rated): number {
  return total(gutsParts(hero));
}

export function desperationOf(hero: Rated): number {
  return total(desperationParts(hero));
}

/** Creation points not yet placed; negative where overspent. */
export function pointsLeft(hero: Hero): { attributes: number; abilities: number } {
  const onAttributes = sum(ATTRIBUTES.map((attribute) => hero.attributes[attribute] - 1));
  const onAbilities = sum(hero.abilities.map(({ rank }) => rank)) + hero.resources;
  return {
    attributes: ATTRIBUTE_POINTS + hero.raised.attributes - onAttributes,
    abilities: ABILITY_POINTS + hero.award + hero.raised.abilities - onAbilities,
  };
}
