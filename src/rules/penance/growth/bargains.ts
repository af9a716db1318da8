import { gmOnly } from "../../core/command";
import { pick, type Rolling } from "../../core/dice";
import type { Refusal } from "../../core/play";
import { words } from "../../core/schemas";
import { casketOf } from "../crew";
import { grit } from "../pilot/grit";
import { hurtPilot, takesDecay } from "../pilot/pilot-damage";
import { faceDownCards } from "../pilot/wound-effects";
import { WOUND_KINDS, type WoundCard, type WoundKind } from "../pilot/wound-tables";
import { announceRank, flipCard, livingPilot } from "../pilot/wounds";
import { defineCommand, type PenancePlay } from "../play";
import { anyPilot } from "../schemas";
import type { PenanceState, Pilot } from "../state";
import { tablesOf, type RowOf, type Tables } from "../tables/tables";
import { shiftTaint } from "../threads/taint";
import { MAX_BARGAINS } from "./growth-tables";
import { draftFrom, gainQuality, hasRow, qualitiesOf } from "./qualities";

const TABLE = "flesh-bargains";

export type Bargain = RowOf<typeof TABLE>;

/** Those of the pilot's faction that they have not made. */
export function bargainsFor(tables: Tables, pilot: Pilot): Bargain[] {
  return tables[TABLE].rows.filter((row) => row.faction === pilot.faction && !hasRow(pilot, TABLE, row));
}

/** The bargain with this key, which must be one of `bargainsFor`. */
export function bargainNamed(play: PenancePlay, pilot: Pilot, key: string): Bargain {
  const bargain = bargainsFor(tablesOf(play), pilot).find((row) => row.key === key);
  return bargain ?? play.refuse({ reason: "notOnOffer", actor: pilot.id });
}

/** Why a pilot's body cannot pay for a bargain, if it cannot. */
function bargainObstacle(state: PenanceState, pilot: Pilot, bargain: Bargain): Refusal | null {
  const actor = pilot.id;
  if (qualitiesOf(pilot, "fleshBargain").length >= MAX_BARGAINS)
    return { reason: "bargainsFull", actor, details: { most: MAX_BARGAINS } };
  if (bargain.taint > 0 && !casketOf(state, pilot)) return { reason: "notLinked", actor };
  const { wounds, trauma } = bargain;
  const isFatal =
    wounds >= faceDownCards(pilot).length || wounds > cardsToFlip(pilot, trauma && "trauma").length;
  return isFatal && !takesDecay(pilot) ? { reason: "tooWounded", actor } : null;
}

function cardsToFlip(pilot: Pilot, kind?: WoundKind): WoundCard[] {
  return faceDownCards(pilot).filter((card) => !kind || WOUND_KINDS[card] === kind);
}

/** Flips a card with no Grit check. One who takes no wounds gains Decay. */
export function* gainWound(play: PenancePlay, pilot: Pilot, kind?: WoundKind): Rolling<void> {
  const cards = cardsToFlip(pilot, kind);
  if (takesDecay(pilot)) hurtPilot(play, pilot, "other");
  else if (cards.length > 0)
    yield* flipCard(play, pilot, { card: yield* pick(pilot.id, "woundCard", cards), state: "open" });
}

/** Gives the bargain, for its Wounds and its Taint. The caller takes its Scrap first. */
export function* strikeBargain(play: PenancePlay, pilot: Pilot, bargain: Bargain): Rolling<void> {
  const obstacle = bargainObstacle(play.state, pilot, bargain);
  if (obstacle) play.refuse(obstacle);
  const before = grit(pilot, play.options);
  gainQuality(play, pilot, draftFrom("fleshBargain", TABLE, bargain));
  announceRank(play, pilot, before);
  for (let left = bargain.wounds; left > 0; left--) yield* gainWound(play, pilot, bargain.trauma && "trauma");
  const casket = casketOf(play.state, pilot);
  if (casket && bargain.taint > 0) shiftTaint(play, casket, bargain.taint);
}

/** A bargain made away from any settlement, and so for no Scrap. */
export const grantBargain = defineCommand({
  schema: { pilot: anyPilot, bargain: words(80) },
  args: ["pilot", "bargain"],
  rights: gmOnly,
  usesTables: true,
  *run(play: PenancePlay, command) {
    const pilot = livingPilot(play, command.pilot);
    yield* strikeBargain(play, pilot, bargainNamed(play, pilot, command.bargain));
  },
});
