import type { Rolling } from "../../core/dice";
import { directionToward, hexOf, keyOf, neighbours, type Hex } from "../../core/hex";
import { groundAt } from "../board/board";
import { standerAt, type Field } from "../board/field";
import { fighterAt, placeIn } from "../board/on-board";
import { blockerAt } from "../board/paths";
import { gainHeat } from "../combat/heat";
import type { PenancePlay } from "../play";
import type { ObjectiveOf } from "./scenario";
import { caravanIn, hexesToSite } from "./standing";

declare module "../events" {
  interface PenanceEvents {
    caravanHalted: { by: string };
  }
}

/** The hexes of road between a hex and the exit, in order. Each is nearer the exit than the last. */
function roadAhead(field: Field, from: Hex, exit: string): Hex[] {
  const left = hexesToSite(field, from, exit);
  const next = neighbours(from).find(
    (hex) => groundAt(field.board, hex).terrain === "road" && hexesToSite(field, hex, exit) < left,
  );
  return next ? [next, ...roadAhead(field, next, exit)] : [];
}

/** Moves the caravan on, and says whether it has arrived. It passes friends and wrecks, and never stops on one. */
export function* moveCaravan(
  play: PenancePlay,
  field: Field,
  { exit }: ObjectiveOf<"escort">,
): Rolling<boolean> {
  const seen = caravanIn(play.state, field);
  const caravan = seen && fighterAt(play.state, seen);
  const place = seen && placeIn(play.state, seen.unit);
  if (caravan?.kind !== "support" || !place || caravan.hp === 0) return false;

  const road = roadAhead(field, hexOf(place.at), exit);
  const blocked = road.findIndex((hex) => blockerAt(field, place, hex));
  const open = blocked < 0 ? road : road.slice(0, blocked);
  const empty = open.flatMap((hex, index) => (standerAt(field, hex) ? [] : index + 1));
  // Where wrecks fill its whole move it rolls on to the first gap, or it would never move again.
  const hexes = empty.findLast((count) => count <= caravan.move) ?? empty[0] ?? 0;
  const path = open.slice(0, hexes);
  const [last, before = hexOf(place.at)] = path.toReversed();
  if (last) {
    Object.assign(place, { at: keyOf(last), facing: directionToward(before, last) });
    play.emit({ type: "moved", actor: caravan.id, hexes, path: path.map(keyOf) });
  }

  const ahead = blocked >= 0 && blocked < caravan.move ? road[blocked] : undefined;
  const blocker = ahead && blockerAt(field, place, ahead);
  const enemy = blocker && fighterAt(play.state, blocker);
  if (enemy) play.emit({ type: "caravanHalted", actor: caravan.id, by: enemy.id });
  if (enemy?.kind === "casket") yield* gainHeat(play, enemy, 1);
  // It leaves the map at the exit, so nothing that lies there is in its way.
  return (
    blocked < 0 &&
    road.length <= caravan.move &&
    hexesToSite(field, road.at(-1) ?? hexOf(place.at), exit) === 0
  );
}
