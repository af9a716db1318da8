import { createItem } from "../../platform/documents";
import { packItems } from "../../platform/menus";
import { byName } from "../../platform/text";
import { addOnce } from "../common/add-once";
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

/** Adds the catalogue's ability of that name, or else a named Skill. */
export async function addAbility(
  hero: HeroActor,
  name: string,
  catalogue: readonly AbilityItem[],
): Promise<void> {
  if (!name) return;
  const listed = named(catalogue, name);
  const skill = { name, type: "ability", system: { skill: true } };
  await addOnce(hero, skill, () =>
    createItem(hero, listed ? { ...game.items.fromCompendium(listed) } : skill),
  );
}
