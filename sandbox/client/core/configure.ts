import { CONST } from "../../common/constants";
import { CONFIG, type StatusEffect } from "./config";
import { Die } from "./dice/dice-term";
import { Roll } from "./dice/roll";
import * as documents from "./documents/classes";
import { game } from "./game";
import { MESSAGE_MODES, modes, modeSetting, ROLL_MODES } from "./message-modes";
import { onlyOn, profile } from "./profile";

/** v14's registry: still a list, and also keyed by id. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  const indexOf = (key: string | symbol): number => list.findIndex(({ id }) => id === key);
  return new Proxy(list, {
    get(target, key): unknown {
      if (key === "splice") throw new Error("Splicing CONFIG.statusEffects corrupts it on Foundry v14.");
      return key in target ? Reflect.get(target, key) : target[indexOf(key)];
    },
    set(target, key, value: StatusEffect): boolean {
      if (key === "length" || /^\d+$/.test(String(key))) return Reflect.set(target, key, value);
      return Reflect.set(target, indexOf(key) < 0 ? target.length : indexOf(key), value);
    },
    has: (target, key) => key in target || indexOf(key) >= 0,
    deleteProperty(target, key): boolean {
      if (indexOf(key) < 0) return Reflect.deleteProperty(target, key);
      target.splice(indexOf(key), 1);
      return true;
    },
  });
}

function configureStatuses(): void {
  let statuses: StatusEffect[];
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (list: StatusEffect[] | Record<string, StatusEffect>) => {
      statuses = profile.generation === 13 ? (list as StatusEffect[]) : keyedById(Object.values(list));
    },
  });
  CONFIG.statusEffects = [{ id: "dead", name: "EFFECT.StatusDead", img: "icons/svg/skull.svg" }];
  CONFIG.specialStatusEffects = { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" };
}

function forbidOtherGeneration(): void {
  onlyOn(13, "CONFIG.Dice", CONFIG.Dice, "rollModes");
  onlyOn(14, "CONFIG.ChatMessage", CONFIG.ChatMessage, "modes");
  onlyOn(13, "CONST", CONST, "ACTIVE_EFFECT_MODES");
  onlyOn(13, "ActiveEffect", documents.ActiveEffect.prototype, "changes");
  for (const target of [documents.ChatMessage, documents.ChatMessage.prototype]) {
    onlyOn(13, "ChatMessage", target, "applyRollMode");
    onlyOn(14, "ChatMessage", target, "applyMode");
  }
}

/** Fills `CONFIG` for the profile. */
export function configure(): void {
  for (const documentClass of Object.values(documents)) {
    Object.assign(CONFIG, {
      [documentClass.documentName]: { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {} },
    });
  }
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.ChatMessage.modes = MESSAGE_MODES;
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  const dice = [4, 6, 8, 10, 12, 20, 100].map(
    (sides) => [`d${sides}`, { label: `d${sides}`, icon: "" }] as const,
  );
  CONFIG.Dice = {
    rolls: [Roll],
    terms: { d: Die },
    rollModes: ROLL_MODES,
    fulfillment: { dice: Object.fromEntries(dice) },
    randomUniform: Math.random,
  };
  CONFIG.Token.movement = {
    actions: {
      walk: { getCostFunction: () => (cost) => cost },
      displace: { getCostFunction: () => () => 0 },
    },
  };
  CONFIG.TextEditor = { enrichers: [] };
  CONFIG.sounds = { dice: "sounds/dice.wav" };
  configureStatuses();
  forbidOtherGeneration();
}

export function registerCoreSettings(): void {
  game.settings.register("core", modeSetting(), { type: String, default: Object.keys(modes())[0] });
  game.settings.register("core", "tokenAutoRotate", {
    name: "Turn tokens as they are dragged",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register("core", "combatTrackerConfig", {
    scope: "world",
    type: Object,
    default: { skipDefeated: false },
  });
  game.settings.register("core", "manualDice", {
    name: "Enter physical dice",
    hint: "Asks for the face of each die that you roll. It needs the Trusted role or higher.",
    config: true,
    type: Boolean,
    default: false,
  });
}
