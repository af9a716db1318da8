// Tells Foundry's types about this system. It holds no code.
import type { ActionNotice, Command } from "./actions/commands";
import type { ActionRecord } from "./data/action-record";
import type { CasketData } from "./data/penance/combat/casket";
import type { HeroData } from "./data/heroes/hero";
import type { PilotData } from "./data/penance/pilot/pilot";
import type { SupportData } from "./data/penance/combat/support";
import type { SettlementData } from "./data/penance/settlement/settlement";
import type { AbilityData } from "./data/heroes/ability";
import type { CardData, EquipmentData } from "./data/penance/cards/card-item";
import type { ThreadData } from "./data/penance/threads/thread";
import type { TraitData } from "./data/penance/pilot/trait";
import type { WeaponData } from "./data/penance/combat/weapon";
import type { WoundData } from "./data/penance/pilot/wound";
import type { PenanceActor } from "./documents/actor";
import type { PenanceItem } from "./documents/item";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: {
      pilot: typeof PilotData;
      casket: typeof CasketData;
      support: typeof SupportData;
      settlement: typeof SettlementData;
      hero: typeof HeroData;
    };
    Item: {
      thread: typeof ThreadData;
      wound: typeof WoundData;
      trait: typeof TraitData;
      weapon: typeof WeaponData;
      card: typeof CardData;
      equipment: typeof EquipmentData;
      ability: typeof AbilityData;
    };
    ChatMessage: { action: typeof ActionRecord };
  }

  interface DocumentClassConfig {
    Actor: typeof PenanceActor<Actor.SubType>;
    Item: typeof PenanceItem<Item.SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: PenanceActor<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: PenanceItem<SubType>;
  }

  namespace Hooks {
    interface HookConfig {
      getChatMessageContextOptions: (log: unknown, entries: object[]) => void;
      "penance.preAction": (command: Command) => boolean | undefined;
      "penance.action": (notice: ActionNotice) => void;
      "penance.cardsLoaded": () => void;
      "penance.partLoaded": (part: string) => void;
      "penance.tablesLoaded": () => void;
      "penance.settingChanged": (key: string) => void;
    }
  }
}
