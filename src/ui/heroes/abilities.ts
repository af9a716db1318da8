import { createItem } from "../../platform/documents";
import { packItems } from "../../platform/menus";
import { byName, notify, t } from "../../platform/text";
import type { HeroActor } from "./pool";

export type AbilityItem = Item.OfType<"ability">;

/** The compendium's listed abilities and sample Skills. */
export async function loadCatalogue(): Promise<AbilityItem[]> {
  return abilitiesAmong(await packItems("abilities"));
}

/** In the order of their names. */
export function abilitiesAmong(items: Item.Implementation[]): AbilityItem[] {
  return items.filter((item) => item.isType("ability")).sort(byName);
}

export function named(abilities: readonly AbilityItem[], name: string): AbilityItem | undefined {
  return abilities.find((ability) => ability.name.toLowerCase() === name.toLowerCase());
}

/** Says so if the hero has an ability of that name: a second would only split its points. */
export function isNewTo(hero: HeroActor, name: string): boolean {
  const known = named(abilitiesAmong(hero.items.contents), name);
  if (known) notify("warn", t("Hero.creation.alreadyHas", { name: hero.name, ability: known.name }));
  return !known;
}

/** Adds the catalogue's ability of that name, or else a named Skill. */
export async function addAbility(
  hero: HeroActor,
  name: string,
  catalogue: readonly AbilityItem[],
): Promise<void> {
  if (!name || !isNewTo(hero, name)) return;
  const listed = named(catalogue, name);
  const skill = { name, type: "ability", system: { skill: true } };
  await createItem(hero, listed ? { ...game.items.fromCompendium(listed) } : skill);
}
