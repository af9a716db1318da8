import { ActionRecord } from "./action-record";
import { CasketData } from "./actors/casket";
import { HeroData } from "./actors/hero";
import { PilotData } from "./actors/pilot";
import { SupportData } from "./actors/support";
import { AbilityData } from "./items/ability";
import { ThreadData } from "./items/thread";
import { TraitData } from "./items/trait";
import { WeaponData } from "./items/weapon";
import { WoundData } from "./items/wound";

export const ACTOR_MODELS = { pilot: PilotData, casket: CasketData, support: SupportData, hero: HeroData };
export const ITEM_MODELS = {
  thread: ThreadData,
  wound: WoundData,
  trait: TraitData,
  weapon: WeaponData,
  ability: AbilityData,
};
export const MESSAGE_MODELS = { action: ActionRecord };

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
  CONFIG.Actor.trackableAttributes = {
    pilot: { bar: [], value: ["grit", "morale", "credits"] },
    casket: { bar: ["hp", "heat"], value: ["taint", "sp.value"] },
    support: { bar: ["hp"], value: ["morale"] },
    hero: { bar: ["guts"], value: ["points"] },
  };
}
