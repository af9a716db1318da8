import { byName, plural, t } from "../../platform/text";
import { total, type Modifier } from "../../rules/core/modifiers";
import type { Pool } from "../../rules/heroes/schemas";
import { ATTRIBUTES, type Attribute, type Hero } from "../../rules/heroes/state";
import { sourceOf } from "../common/figures";

export type HeroActor = Actor.OfType<"hero">;

/** The attribute and the ability that give the most dice. */
export function bestPool({ attributes, abilities }: Hero): Pool {
  return {
    attribute: ATTRIBUTES.reduce((best, one) => (attributes[one] > attributes[best] ? one : best)),
    ability: abilities.toSorted((a, b) => b.rank - a.rank)[0]?.id,
  };
}

/** The pool that the fields of the `pool` partial name. An ability deleted meanwhile counts as none. */
export function poolIn(values: { attribute?: unknown; ability?: unknown }, hero: Hero): Pool {
  return {
    attribute: ATTRIBUTES.find((one) => one === values.attribute) ?? ATTRIBUTES[0],
    ability: hero.abilities.find(({ id }) => id === values.ability)?.id,
  };
}

export interface PoolChoices {
  attributes: { id: string; label: string }[];
  abilities: { id: string; label: string }[];
}

/** For the `pool` partial. Its options are drawn by the template, which escapes an ability's name. */
export function poolChoices(hero: Hero): PoolChoices {
  const rated = (name: string, value: number): string => t("Hero.rated", { name, value });
  return {
    attributes: ATTRIBUTES.map((id) => ({ id, label: rated(attributeName(id), hero.attributes[id]) })),
    abilities: hero.abilities
      .toSorted(byName)
      .map(({ id, name, rank }) => ({ id, label: rated(name, rank) })),
  };
}

export function attributeName(attribute: Attribute): string {
  return t(`Source.${attribute}`);
}

/** "7 dice: Agility 4 + Guns 3". */
export function poolWords(pool: readonly Modifier[]): string {
  const parts = pool.map((part) => t("Hero.rated", { name: sourceOf(part), value: part.value }));
  return plural("Hero.pool", total(pool), { parts: parts.join(" + ") });
}
