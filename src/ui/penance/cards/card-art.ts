import { lookUp } from "../../../rules/core/lookup";
import type { Playable } from "../../../rules/penance/cards/card";
import type { Step } from "../../../rules/penance/cards/vocabulary";
import type { CardKind } from "../../../rules/penance/cards/words";

// Paths are written out whole: the build looks for them, to draw each icon.

export const KIND_ICONS: Record<CardKind, string> = {
  attack: "burst",
  movement: "shoe-prints",
  defense: "shield-halved",
  utility: "gear",
  reaction: "bolt",
  passive: "infinity",
};

export const SPOILED_ART = {
  damage: "systems/penance/assets/icons/cracked-shield.svg",
  decay: "systems/penance/assets/icons/dead-head.svg",
  scrap: "systems/penance/assets/icons/broken-axe.svg",
  unknown: "systems/penance/assets/icons/card-random.svg",
};

const KIND_ART: Record<CardKind, string> = {
  attack: "systems/penance/assets/icons/sword-clash.svg",
  movement: "systems/penance/assets/icons/sprint.svg",
  defense: "systems/penance/assets/icons/bordered-shield.svg",
  utility: "systems/penance/assets/icons/embrassed-energy.svg",
  reaction: "systems/penance/assets/icons/shield-reflect.svg",
  passive: "systems/penance/assets/icons/aura.svg",
};

const WEAPON_ART: Record<string, string> = {
  "chain-whip": "systems/penance/assets/icons/whip.svg",
  crossbow: "systems/penance/assets/icons/crossbow.svg",
  dagger: "systems/penance/assets/icons/plain-dagger.svg",
  flail: "systems/penance/assets/icons/flail.svg",
  greatsword: "systems/penance/assets/icons/two-handed-sword.svg",
  halberd: "systems/penance/assets/icons/halberd.svg",
  "hand-axe": "systems/penance/assets/icons/battle-axe.svg",
  longbow: "systems/penance/assets/icons/high-shot.svg",
  longsword: "systems/penance/assets/icons/broadsword.svg",
  mace: "systems/penance/assets/icons/flanged-mace.svg",
  pistol: "systems/penance/assets/icons/blunderbuss.svg",
  rifle: "systems/penance/assets/icons/musket.svg",
  spear: "systems/penance/assets/icons/barbed-spear.svg",
  warhammer: "systems/penance/assets/icons/warhammer.svg",
};

const VERB_ART: Partial<Record<Step["do"], string>> = {
  damage: "systems/penance/assets/icons/spiked-armor.svg",
  draw: "systems/penance/assets/icons/card-draw.svg",
  discard: "systems/penance/assets/icons/card-exchange.svg",
  fetch: "systems/penance/assets/icons/card-pickup.svg",
  lose: "systems/penance/assets/icons/bleeding-heart.svg",
  recover: "systems/penance/assets/icons/healing.svg",
  purge: "systems/penance/assets/icons/sewing-needle.svg",
  remove: "systems/penance/assets/icons/steam-blast.svg",
  turn: "systems/penance/assets/icons/clockwise-rotation.svg",
  redirect: "systems/penance/assets/icons/divert.svg",
};

/** No card has a picture of its own. It shows its weapon, or else the first thing that it does. */
export function artOf({ kind, steps: [first] }: Playable, set: string): string {
  const art = kind === "attack" ? lookUp(WEAPON_ART, set) : first && VERB_ART[first.do];
  return art ?? KIND_ART[kind];
}
