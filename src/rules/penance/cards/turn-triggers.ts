import type { Rolling } from "../../core/dice";
import { sproutSeeds } from "../board/seeds";
import { takeHit } from "../combat/hit";
import { isWreck } from "../combat/wreck";
import { fighterIn } from "../fighters";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { announce } from "./agenda";
import { expireAtTurnEnd } from "./effects";
import { workAgenda } from "./steps";

/** For a turn that is not lost: its triggers, and then its Bleed as one hit. */
export function* triggerTurnStart(play: PenancePlay, unit: Fighter): Rolling<void> {
  yield* workAgenda(play);
  if (!isWreck(unit)) announce(play, unit, "turnStart", { facts: wasUnhurt(play, unit) ? ["unhurt"] : [] });
  yield* workAgenda(play);
  const amount = unit.counters.bleed;
  if (amount > 0 && !isWreck(unit)) yield* takeHit(play, unit, { amount }, "bleed");
  yield* workAgenda(play);
}

/** The turn's ledger is new by now, so the last one is read from before the command. */
function wasUnhurt({ before }: PenancePlay, { id }: Fighter): boolean {
  return fighterIn(before, id)?.ledger.turn.hurt === 0;
}

export function* triggerTurnEnd(play: PenancePlay, unit: Fighter): Rolling<void> {
  if (!isWreck(unit)) {
    announce(play, unit, "turnEnd");
    yield* workAgenda(play);
    if (unit.kind === "casket") sproutSeeds(play, unit);
  }
  unit.ledger.turn.freeHexes = 0;
  unit.ledger.turn.freeSides = 0;
  expireAtTurnEnd(play, unit);
}
