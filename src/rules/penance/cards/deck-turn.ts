import type { Rolling } from "../../core/dice";
import { clamp } from "../../core/modifiers";
import { gainHeat } from "../combat/heat";
import { drain } from "../combat/sp";
import { isWreck } from "../combat/wreck";
import { crewOf, type Crew } from "../crew";
import type { PenancePlay } from "../play";
import type { Casket } from "../state";
import { dealIfDue } from "./dealing";
import { askToDiscard, discard, forgetNeedlessDiscards, settleDiscards } from "./discards";
import { draw } from "./draw";
import { occasionOf } from "./occasion";
import { cardsIn, hasDeck } from "./piles";
import { traitsOf } from "./traits";

const DRAWS = { least: 2, most: 5 };

/** A discard that was put off is made now, so nobody holds up the fight or keeps more than a hand. */
export function* openDeckTurn(play: PenancePlay, casket: Casket, isLost: boolean): Rolling<void> {
  if (!hasDeck(casket)) return;
  settleDiscards(play, casket);
  yield* dealIfDue(play, casket);
  casket.deck.reshuffled = false;
  casket.deck.phase = isLost ? "lost" : "open";
}

export function* shedDecay(play: PenancePlay, casket: Casket): Rolling<void> {
  const decay = cardsIn(casket, "hand").find(({ key }) => key === "decay");
  if (!decay || isWreck(casket)) return;
  discard(play, casket, [decay], "decay");
  drain(casket, 1);
  yield* gainHeat(play, casket, 1);
}

/** How many cards a casket would draw if its turn ended now. */
function drawsDue(crew: Crew): number {
  const { deck, ledger } = crew.casket;
  if (deck.phase !== "open") return 0;
  const earned = clamp(Math.ceil(ledger.turn.played / 2), DRAWS.least, DRAWS.most);
  return Math.max(0, earned + traitsOf(occasionOf(crew)).sum("draw"));
}

export function* closeDeckTurn(play: PenancePlay, casket: Casket): Rolling<void> {
  if (!hasDeck(casket)) return;
  const crew = crewOf(play.state, casket);
  const count = drawsDue(crew);
  if (casket.deck.phase === "open") traitsOf(occasionOf(crew)).use("draw");
  casket.deck.phase = "ended";
  yield* draw(play, casket, count);
}

/** Last in any command, so that the hand limit comes after all else that the end of a turn has brought. */
export function keepHandLimits(play: PenancePlay): void {
  for (const casket of Object.values(play.state)) {
    const before = play.before[casket.id];
    if (casket.kind !== "casket" || before?.kind !== "casket" || isWreck(casket)) continue;
    if (casket.deck.phase === "ended" && before.deck.phase !== "ended") askToDiscard(play, casket);
  }
  forgetNeedlessDiscards(play);
}

/** Between fights the piles stay as they are, but no turn is under way. */
export function leaveFight({ deck }: Casket): void {
  deck.reshuffled = false;
  deck.phase = "open";
}
