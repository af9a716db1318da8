import { hasDeck, hpOf } from "./cards/piles";
import { isSoundPlace } from "./board/on-board";
import { COMPONENTS, MAX_HEAT } from "./combat/casket-tables";
import { maxHp } from "./combat/hit";
import { spCeiling } from "./combat/sp";
import { crewOf, isDead } from "./crew";
import { ENERGY } from "./growth/growth-tables";
import { faceUpCards } from "./pilot/wound-effects";
import { isSoundSettlement } from "./settlement/town";
import type { PenancePiece, PenanceState, Pilot } from "./state";

/** Whether a piece is as the rules could have left it. */
export function isSoundPiece(piece: PenancePiece, state: PenanceState): boolean {
  if (piece.kind === "settlement") return isSoundSettlement(piece);
  if (piece.kind === "pilot") return isSoundPilot(piece, state);
  if (piece.kind === "place") return isSoundPlace(piece, state);
  if (piece.kind === "board" || piece.kind === "scenario") return true;
  if (!isWithin(piece.hp, maxHp(piece))) return false;
  if (piece.kind === "support") return true;
  return (
    isWithin(piece.sp, spCeiling(crewOf(state, piece))) &&
    (!hasDeck(piece) || piece.hp === hpOf(piece.deck)) &&
    isWithin(piece.heat, MAX_HEAT) &&
    isWithin(piece.taint) &&
    isWithin(piece.energy, ENERGY.most) &&
    COMPONENTS.every((part) => isWithin(piece.damage[part], piece.frame.zones[part].destroyed))
  );
}

function isSoundPilot(pilot: Pilot, state: PenanceState): boolean {
  const { missions, severeInjuries, snaps, credits, decay, wounds, pending, casket } = pilot;
  const sharesCasket = Object.values(state).some(
    (other) => other.kind === "pilot" && other.id !== pilot.id && other.casket === casket,
  );
  return (
    [missions, severeInjuries, snaps, credits, decay, pilot.xp].every((count) => isWithin(count)) &&
    wounds.filter((wound) => wound.state !== "lasting").length === faceUpCards(pilot).length &&
    !(isDead(pilot) && pending.length > 0) &&
    !(casket && sharesCasket)
  );
}

function isWithin(count: number, most = Infinity): boolean {
  return count >= 0 && count <= most;
}
