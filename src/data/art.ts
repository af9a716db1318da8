import { CASKET_CLASSES, type CasketClass } from "../rules/penance/combat/casket-tables";
import type { QualityKind } from "../rules/penance/growth/growth-tables";
import { FACTIONS, type Faction } from "../rules/penance/pilot/pilot-tables";
import type { WoundCard } from "../rules/penance/pilot/wound-tables";

// Paths are written out whole: the build looks for them, to draw each icon and to catch a missing file.

export const ACTOR_ART = {
  pilot: "systems/penance/assets/icons/visored-helm.svg",
  casket: "systems/penance/assets/tokens/warden.svg",
  support: "systems/penance/assets/icons/rally-the-troops.svg",
  settlement: "systems/penance/assets/icons/village.svg",
  hero: "systems/penance/assets/icons/ninja-heroic-stance.svg",
};

export const ITEM_ART = {
  thread: "systems/penance/assets/icons/puppet.svg",
  wound: "systems/penance/assets/icons/bleeding-wound.svg",
  trait: "systems/penance/assets/icons/scar-wound.svg",
  weapon: "systems/penance/assets/icons/battle-axe.svg",
  card: "systems/penance/assets/icons/card-random.svg",
  equipment: "systems/penance/assets/icons/card-pickup.svg",
  ability: "systems/penance/assets/icons/skills.svg",
};

export const QUALITY_ART: Record<QualityKind, string> = {
  scar: ITEM_ART.trait,
  trait: "systems/penance/assets/icons/two-shadows.svg",
  skill: "systems/penance/assets/icons/rank-3.svg",
  fleshBargain: "systems/penance/assets/icons/scalpel.svg",
};

export const PILOT_ART: Record<Faction, string> = {
  church: "systems/penance/assets/icons/nun-face.svg",
  dwarves: "systems/penance/assets/icons/dwarf-face.svg",
  ossuarium: "systems/penance/assets/icons/crowned-skull.svg",
  elves: "systems/penance/assets/icons/woman-elf-face.svg",
  wyrd: "systems/penance/assets/icons/fairy.svg",
  nomads: "systems/penance/assets/icons/cowled.svg",
  exchange: "systems/penance/assets/icons/hooded-figure.svg",
  crucible: "systems/penance/assets/icons/barbute.svg",
  vestige: "systems/penance/assets/icons/wolf-head.svg",
  emergent: "systems/penance/assets/icons/insect-jaws.svg",
};

/** The build draws every class in every faction's colours. */
export function casketArt(casketClass: CasketClass, faction: Faction | "" = ""): string {
  return `systems/penance/assets/tokens/${casketClass}${faction && `-${faction}`}.svg`;
}

/** Whose colours a stock picture of a casket is in. Undefined for any other picture. */
export function liveryOf(path: string | null | undefined): Faction | "" | undefined {
  return (["", ...FACTIONS] as const).find((faction) =>
    CASKET_CLASSES.some((casketClass) => casketArt(casketClass, faction) === path),
  );
}

export const WOUND_ART: Record<WoundCard, string> = {
  concussion: "systems/penance/assets/icons/knocked-out-stars.svg",
  brokenFinger: "systems/penance/assets/icons/hand-bandage.svg",
  internalBleeding: "systems/penance/assets/icons/internal-injury.svg",
  dislocatedShoulder: "systems/penance/assets/icons/arm-sling.svg",
  crackedRib: "systems/penance/assets/icons/ribcage.svg",
  shatteredHand: "systems/penance/assets/icons/severed-hand.svg",
  spinalTrauma: "systems/penance/assets/icons/spinal-coil.svg",
  rupturedOrgan: "systems/penance/assets/icons/internal-organ.svg",
  ptsd: "systems/penance/assets/icons/terror.svg",
  dissociation: "systems/penance/assets/icons/psychic-waves.svg",
};
