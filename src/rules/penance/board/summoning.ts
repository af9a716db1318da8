import { hexesWithin, hexOf, keyOf, type Hex } from "../../core/hex";
import type { PenancePlay } from "../play";
import type { Fighter, PenanceState } from "../state";
import { groundAt } from "./board";
import type { Summon } from "./card-words";
import { hasRoom, nearestTo } from "./hex-choice";
import { fieldIn, placeIn, placesIn } from "./on-board";

declare module "../events" {
  interface PenanceEvents {
    /** Its token is made afterwards, as no rule can make a piece. With no hex, the table places it. */
    conjured: { unit: Summon; hex?: string };
    summonFailed: { unit: Summon; why: "noRoom" | "most" };
  }
}

export const LANDING_RADIUS = 2;

/** Whether as many of a unit's summons are standing as a step allows. */
export function hasEnough(
  state: PenanceState,
  { id }: Fighter,
  { most = Infinity }: { most?: number },
): boolean {
  return placesIn(state).filter(({ summoner, isWreck }) => summoner === id && !isWreck).length >= most;
}

/** Brings a unit onto its summoner's side: on a hex, or else on the nearest that is empty and safe. */
export function conjure(play: PenancePlay, summoner: Fighter, unit: Summon, near?: Hex): void {
  const field = fieldIn(play.state);
  const place = placeIn(play.state, summoner.id);
  const actor = summoner.id;
  if (!field || !place) {
    play.emit({ type: "conjured", actor, unit });
    return;
  }
  const centre = near ?? hexOf(place.at);
  const taken = play.events.flatMap((event) => (event.type === "conjured" ? event.hex : []));
  const suits = (hex: Hex): boolean =>
    hasRoom(field, hex) &&
    !taken.includes(keyOf(hex)) &&
    (!groundAt(field.board, hex).hazard || keyOf(hex) === keyOf(centre));
  const [hex] = nearestTo(centre, hexesWithin(centre, LANDING_RADIUS).filter(suits));
  play.emit(
    hex
      ? { type: "conjured", actor, unit, hex: keyOf(hex) }
      : { type: "summonFailed", actor, unit, why: "noRoom" },
  );
}
