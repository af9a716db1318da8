import { CONFIG, type Modes } from "./config";
import { game } from "./game";
import { profile } from "./profile";

export type Visibility = "public" | "gm" | "blind" | "self";

const mode = (label: string, icon: string): Modes[string] => ({ label, icon: `fa-solid fa-${icon}` });

export const ROLL_MODES = {
  publicroll: mode("CHAT.RollPublic", "globe"),
  gmroll: mode("CHAT.RollPrivate", "user-secret"),
  blindroll: mode("CHAT.RollBlind", "eye-slash"),
  selfroll: mode("CHAT.RollSelf", "user"),
};

export const MESSAGE_MODES = {
  public: ROLL_MODES.publicroll,
  gm: ROLL_MODES.gmroll,
  blind: ROLL_MODES.blindroll,
  self: ROLL_MODES.selfroll,
  ic: mode("CHAT.InCharacter", "masks-theater"),
};

/** The name of both the core setting and the option that choose who sees a message. */
export const modeSetting = (): "rollMode" | "messageMode" =>
  profile.generation === 13 ? "rollMode" : "messageMode";
export const modes = (): Modes =>
  profile.generation === 13 ? CONFIG.Dice.rollModes : CONFIG.ChatMessage.modes;
export const currentMode = (): string => String(game.settings.get("core", modeSetting()));

/** Throws on the other generation's names. */
export function visibilityOf(name: string): Visibility {
  if (!(name in modes()))
    throw new Error(`"${name}" is not a ${modeSetting()} of Foundry v${profile.generation}.`);
  return name === "ic" ? "public" : (name.replace("roll", "") as Visibility);
}
