import { rollDie, type Rolling } from "../../core/dice";
import { clamp } from "../../core/modifiers";
import type { PenanceCommands } from "../commands";
import { crewOf, occupant } from "../crew";
import type { PenancePlay } from "../play";
import { snapRandom } from "../threads/snap";
import type { Casket } from "../state";
import { MAX_HEAT } from "./casket-tables";
import { from } from "../pilot/wound-effects";

const FRAYS_ON = 6;

export function* gainHeat(play: PenancePlay, casket: Casket, amount: number): Rolling<void> {
  if (amount <= 0) return;
  const pilot = occupant(crewOf(play.state, casket));
  yield* shiftHeat(play, casket, amount + from(pilot, "crackedRib", 1));
}

/** Moves Heat by just this much. Reaching the maximum may fray a thread. */
export function* shiftHeat(play: PenancePlay, casket: Casket, amount: number): Rolling<void> {
  const before = casket.heat;
  casket.heat = clamp(before + amount, 0, MAX_HEAT);
  play.emit({ type: "heatChanged", actor: casket.id, amount: casket.heat - before, heat: casket.heat });
  if (before >= MAX_HEAT || casket.heat < MAX_HEAT) return;

  const die = yield* rollDie(casket.id, "overheating", 6);
  const snapped = die >= FRAYS_ON;
  play.emit({ type: "overheated", actor: casket.id, die, needed: FRAYS_ON, snapped });
  if (snapped) yield* snapRandom(play, casket, "overheating");
}

export function* changeHeat(play: PenancePlay, command: PenanceCommands["changeHeat"]): Rolling<void> {
  const change = command.amount > 0 && !command.exact ? gainHeat : shiftHeat;
  for (const id of command.targets) yield* change(play, play.get(id, "casket"), command.amount);
}
