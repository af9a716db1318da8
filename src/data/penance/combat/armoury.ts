import type { Data } from "../../../platform/documents";
import { SYSTEM_ID } from "../../../platform/system";

export type WeaponItem = Item.OfType<"weapon">;

/** Ready sets of arms, by the names that they have in the compendium. */
export const LOADOUTS = {
  soldier: ["Penitent Blade", "Iron Buckler"],
  breaker: ["Forge Hammer", "Chapel Door"],
  skirmisher: ["Mercy Knife", "Rivet Gun"],
  archer: ["Thornwood Bow"],
  reaper: ["Bone Scythe"],
} as const;
export type Loadout = keyof typeof LOADOUTS;

/** The weapons and shields of the system's compendium. */
export async function stockWeapons(): Promise<WeaponItem[]> {
  const documents = (await game.packs.get(`${SYSTEM_ID}.weapons`)?.getDocuments()) ?? [];
  return documents.filter((item) => item instanceof Item).filter((item) => item.isType("weapon"));
}

export function weaponsOf(loadout: Loadout, stock: readonly WeaponItem[]): WeaponItem[] {
  return LOADOUTS[loadout].flatMap((name) => stock.find((weapon) => weapon.name === name) ?? []);
}

/** A weapon as an actor's own copy of it is made. */
export function copyOf(weapon: WeaponItem): Data {
  return { ...game.items.fromCompendium(weapon, { clearFolder: true }) };
}
