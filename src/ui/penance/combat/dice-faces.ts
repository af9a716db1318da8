import { DICE } from "../../../data/penance/combat/dice";
import { labelDice } from "../../../platform/dice-so-nice";
import { t } from "../../../platform/text";
import { onFace } from "../../../rules/core/dice";
import { ATTACK_FACES, DEFENCE_FACES } from "../../../rules/penance/combat/attack-tables";

/** For a message. */
export interface DieFace {
  src: string;
  label: string;
  /** A die that was not kept, or a point of damage that was blocked. */
  idle: boolean;
}

export function attackFace({ worth, kept }: { worth: number; kept: boolean }): DieFace {
  const label = t(kept ? "Attack.die" : "Attack.dieDropped", { worth });
  return { src: `systems/penance/assets/dice/attack-${worth}.svg`, label, idle: !kept };
}

export function defenceFace(face: number): DieFace {
  const shows = onFace(DEFENCE_FACES, face);
  const label = t(`Defence.${shows}`);
  return { src: `systems/penance/assets/dice/defence-${shows}.svg`, label, idle: shows === "block" };
}

/** Dice So Nice is not known to take SVG for a face, but it takes any text. */
const DEFENCE_SIGNS = { block: "⛨", wound: "✖", pierce: "➹", heat: "♨", component: "⚙" };

export function registerDiceFaces(): void {
  labelDice({
    [DICE.attack.DENOMINATION]: ATTACK_FACES.map(String),
    [DICE.defence.DENOMINATION]: DEFENCE_FACES.map((face) => DEFENCE_SIGNS[face]),
  });
}
