import * as v from "valibot";
import type { Rolling } from "../../core/dice";
import { DIRECTIONS, directionToward, distance, HEX, hexOf, isSameHex, step } from "../../core/hex";
import type { Direction, Hex } from "../../core/hex";
import { modifiers } from "../../core/modifiers";
import { together, type Refusal } from "../../core/play";
import { amount, piece } from "../../core/schemas";
import { act } from "../combat/sp";
import { requireTurn } from "../combat/turn-marks";
import type { Tally } from "../events";
import type { PenanceOptions } from "../options";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, Fighter, PenanceState } from "../state";
import { rollTally } from "../tally";
import type { Place } from "./board";
import { fieldIn, placeIn } from "./on-board";
import { push } from "./push";
import { canSee } from "./sight";
import { SIZES } from "./terrain";

declare module "../events" {
  interface PenanceEvents {
    /** `byHand`: there are no hexes on which to push, so the table moves the token. */
    shoved: { target: string; own: Tally; other: Tally; hexes: number; byHand: boolean };
  }
}

export const SHOVE = { cost: 2, most: 2, mostFrom: 3, momentumFrom: 3 } as const;

/** Each rolls a die and adds its size. Gives the hexes that the target is pushed. */
export function* contest(
  state: PenanceState,
  { shoveMomentum }: PenanceOptions,
  casket: Casket,
  target: Fighter,
): Rolling<{ own: Tally; other: Tally; hexes: number }> {
  const size = (unit: Fighter): number =>
    placeIn(state, unit.id)?.size ?? (unit.kind === "casket" ? SIZES[unit.class] : SIZES.other);
  const momentum = Number(shoveMomentum && casket.turn.moved >= SHOVE.momentumFrom);
  const own = yield* rollTally(casket.id, "shove", 6, modifiers({ size: size(casket), momentum }));
  const other = yield* rollTally(target.id, "resistShove", 6, modifiers({ size: size(target) }));
  const margin = own.total - other.total;
  return { own, other, hexes: margin >= SHOVE.mostFrom ? SHOVE.most : Number(margin > 0) };
}

export const shove = defineCommand({
  schema: {
    casket: piece,
    target: piece,
    /** One step, such as `{q: 1, r: 0}`, or else the hex beside the target to push it to. Straight away if left out. */
    direction: v.optional(HEX),
    distance: v.optional(amount),
  },
  args: ["casket", "target", "direction"],
  rights: ({ casket }) => casket,
  measures: ({ casket, target }) => [casket, target],
  map: () => "everyone",
  fights: true,
  *run(play: PenancePlay, command) {
    const casket = play.get(command.casket, "casket");
    const target = play.get(command.target, "casket", "support");
    if (casket === target) play.refuse({ reason: "selfTarget", actor: casket.id });
    const [from, to] = [placeIn(play.state, casket.id), placeIn(play.state, target.id)];
    if (to?.immovable) play.refuse({ reason: "immovable", actor: target.id });
    const direction = from && to && directionOf(play, from, to, command.direction);
    requireTurn(play, casket);
    play.refuseUnlessForced(reachObstacle(play.state, casket.id, from, to, command.distance));
    act(play, casket, SHOVE.cost);

    const { own, other, hexes } = yield* contest(play.state, play.options, casket, target);
    play.emit({
      type: "shoved",
      actor: casket.id,
      target: target.id,
      own,
      other,
      hexes,
      byHand: direction === null,
    });
    if (direction !== null) yield* push(play, target, direction, hexes);
  },
});

function directionOf(play: PenancePlay, shover: Place, target: Place, given?: Hex): Direction {
  const [from, to] = [hexOf(shover.at), hexOf(target.at)];
  if (!given) return directionToward(from, to);
  const leadsThere = (origin: Hex): Direction | undefined =>
    DIRECTIONS.find((direction) => isSameHex(step(origin, direction), given));
  const direction = leadsThere({ q: 0, r: 0 }) ?? leadsThere(to);
  if (direction === undefined) play.refuse({ reason: "noDirection" });
  if (direction === directionToward(to, from)) play.refuse({ reason: "towardShover" });
  return direction;
}

function reachObstacle(
  state: PenanceState,
  actor: string,
  from: Place | null,
  to: Place | null,
  measured?: number,
): Refusal | null {
  const field = fieldIn(state);
  const ends = field && from && to && ([hexOf(from.at), hexOf(to.at)] as const);
  const apart = measured ?? (ends ? distance(...ends) : 1);
  return together(
    apart > 1 ? { reason: "notAdjacent", actor, details: { distance: apart } } : null,
    ends && apart <= 1 && !canSee(field, ...ends) ? { reason: "wallBetween", actor } : null,
  );
}
