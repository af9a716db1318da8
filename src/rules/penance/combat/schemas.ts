import * as v from "valibot";
import { amount, documentId, flag, piece } from "../../core/schemas";
import { OBSTACLES } from "../board/sight";
import { adjustment } from "../schemas";
import { COVERS, HEIGHTS, SIDES } from "./attack-tables";
import { COMPONENTS } from "./casket-tables";

/** One application of damage, at its size after defence. */
export const HIT = v.strictObject({
  amount,
  critical: v.optional(flag),
  breach: v.optional(flag),
  componentDamage: v.optional(amount),
  /** Where the Component Damage lands; rolled if left out. */
  component: v.optional(v.picklist(COMPONENTS)),
  /** Destroys that component outright. */
  destroysComponent: v.optional(flag),
  heat: v.optional(amount),
});
export type Hit = v.InferOutput<typeof HIT>;

/** Where an attack is made from, as read off the map or entered by hand. */
const SITUATION = v.strictObject({
  range: amount,
  /** The target's side that is struck. */
  side: v.picklist(SIDES),
  /** The attacker's side on which the target lies. */
  bearing: v.picklist(SIDES),
  attackerMoved: amount,
  defenderMoved: amount,
  cover: v.picklist(COVERS),
  height: v.picklist(HEIGHTS),
  /** What a map with terrain or walls says, whatever `cover` has been set to since. */
  sight: v.optional(
    v.strictObject({ clear: flag, cover: v.picklist(COVERS), because: v.optional(v.picklist(OBSTACLES)) }),
  ),
  // The group's own adjustments, on top of all that the rules give.
  extraTarget: adjustment,
  extraRoll: adjustment,
  extraDamage: adjustment,
  extraDefense: adjustment,
  extraAdvantage: adjustment,
});
export type Situation = v.InferOutput<typeof SITUATION>;

export const ATTACK_ORDER = v.strictObject({
  attacker: piece,
  weapon: documentId,
  /** Left out when the target is to be named afterwards. */
  target: v.optional(piece),
  component: v.optional(v.picklist(COMPONENTS)),
  situation: SITUATION,
});
export type AttackOrder = v.InferOutput<typeof ATTACK_ORDER>;

/** Which turn of which combat. A unit that is listed twice is two combatants, and has a turn as each. */
export const TURN_MARK = v.strictObject({
  combat: documentId,
  round: amount,
  combatant: v.optional(documentId),
});
export type TurnMark = v.InferOutput<typeof TURN_MARK>;
