import { ActionRecord } from "./action-record";
import { CardData, EquipmentData } from "./penance/cards/card-item";
import { CasketData } from "./penance/combat/casket";
import { HeroData } from "./heroes/hero";
import { PilotData } from "./penance/pilot/pilot";
import { SupportData } from "./penance/combat/support";
import { SettlementData } from "./penance/settlement/settlement";
import { AbilityData } from "./heroes/ability";
import { ThreadData } from "./penance/threads/thread";
import { TraitData } from "./penance/pilot/trait";
import { WeaponData } from "./penance/combat/weapon";
import { WoundData } from "./penance/pilot/wound";

export const ACTOR_MODELS = {
  pilot: PilotData,
  casket: CasketData,
  support: SupportData,
  settlement: SettlementData,
  hero: HeroData,
};
export const ITEM_MODELS = {
  thread: ThreadData,
  wound: WoundData,
  trait: TraitData,
  weapon: WeaponData,
  card: CardData,
  equipment: EquipmentData,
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
    settlement: { bar: [], value: ["population", "morale"] },
    hero: { bar: ["guts"], value: ["points"] },
  };
}
