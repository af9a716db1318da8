import { loadLibrary } from "../../data/penance/cards/library";
import type { PenanceEvent } from "../../rules/penance/events";
import { addLines, addNeed, addSummary, type Lines } from "../chat/parts";
import { addWaitingKind } from "../common/waiting";
import type { EFFECT_LINES } from "./cards/effect-lines";
import type { PILE_LINES } from "./cards/pile-lines";
import { BOARD_LINES } from "./board/lines";
import type { PLAY_LINES } from "./cards/play-lines";
import { ATTACK_LINES } from "./combat/attack-message";
import { initiativeSummary } from "./combat/initiative";
import { CASKET_LINES } from "./combat/lines";
import { WAITING_HITS } from "./combat/waiting-hits";
import { GROWTH_LINES } from "./growth/lines";
import { WAITING_CHECKS } from "./pilot/checks";
import { PILOT_LINES } from "./pilot/lines";
import type { SCENARIO_LINES } from "./scenarios/lines";
import type { SETTLEMENT_LINES } from "./settlement/lines";
import { THREAD_LINES } from "./threads/lines";
import { UNIT_LINES } from "./units/lines";

/** An optional part adds these as it arrives. */
type LinesInParts = typeof EFFECT_LINES &
  typeof PILE_LINES &
  typeof PLAY_LINES &
  typeof SCENARIO_LINES &
  typeof SETTLEMENT_LINES;

const LINES: Omit<Lines<PenanceEvent>, keyof LinesInParts> = {
  ...CASKET_LINES,
  ...BOARD_LINES,
  ...ATTACK_LINES,
  ...THREAD_LINES,
  ...PILOT_LINES,
  ...UNIT_LINES,
  ...GROWTH_LINES,
};

export function registerPenanceMessages(): void {
  addLines(LINES);
  addNeed(["cardPlayed", "reacted"], loadLibrary);
  addSummary("rollInitiative", initiativeSummary);
  addWaitingKind(WAITING_CHECKS);
  addWaitingKind(WAITING_HITS);
}
