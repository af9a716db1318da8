import { distance, hexOf, type Hex } from "../../core/hex";
import type { Situation } from "../combat/schemas";
import { isBare, type Place } from "./board";
import { sideFacing, type Field } from "./field";
import { heightOver, sightBetween } from "./sight";

/** What the ground says of an attack from one hex on another. A bare board says nothing, and leaves it to the table. */
export function groundBetween(
  field: Field,
  from: Hex,
  to: Hex,
): Partial<Pick<Situation, "cover" | "height" | "sight">> {
  if (isBare(field.board)) return {};
  const sight = sightBetween(field, from, to);
  return { cover: sight.cover, height: heightOver(field.board, from, to), sight };
}

/** All that the board says of an attack by one unit on another. */
export function situationOn(field: Field, attacker: Place, target: Place): Partial<Situation> {
  const [from, to] = [hexOf(attacker.at), hexOf(target.at)];
  return {
    range: distance(from, to),
    side: sideFacing(target, from),
    bearing: sideFacing(attacker, to),
    ...groundBetween(field, from, to),
  };
}
