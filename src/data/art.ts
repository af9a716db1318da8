import type { CasketClass } from "../rules/penance/combat/casket-tables";
import type { WoundCard } from "../rules/penance/pilot/wound-tables";

// Paths are written out whole: the build looks for them, to draw each icon and to catch a missing file.

export const ACTOR_ART = {
  pilot: "systems/penance/assets/icons/visored-helm.svg",
  casket: "systems/penance/assets/tokens/warden.svg",
  support: "systems/penance/assets/icons/rally-the-troops.svg",
  hero: "systems/penance/assets/icons/ninja-heroic-stance.svg",
};

export const ITEM_ART = {
  thread: "systems/penance/assets/icons/puppet.svg",
  wound: "systems/penance/assets/icons/bleeding-wound.svg",
  trait: "systems/penance/assets/icons/scar-wound.svg",
  weapon: "systems/penance/assets/icons/battle-axe.svg",
  ability: "systems/penance/assets/icons/skills.svg",
};

export const CLASS_ART: Record<CasketClass, string> = {
  scout: "systems/penance/assets/tokens/scout.svg",
  warden: "systems/penance/assets/tokens/warden.svg",
  vanguard: "systems/penance/assets/tokens/vanguard.svg",
  colossus: "systems/penance/assets/tokens/colossus.svg",
};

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
