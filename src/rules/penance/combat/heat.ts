import * as v from "valibot";
import { rollDie, type Rolling } from "../../core/dice";
import { clamp } from "../../core/modifiers";
import { flag, piece, shift, some } from "../../core/schemas";
import { announce } from "../cards/agenda";
import { occasionFor, occasionOf } from "../cards/occasion";
import { traitsOf } from "../cards/traits";
import { crewOf, occupant, type Crew } from "../crew";
import { from } from "../pilot/wound-effects";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import { snapRandom } from "../threads/snap";
import { isParalysed } from "../threads/threads";
import { MAX_HEAT } from "./casket-tables";

declare module "../events" {
  interface PenanceEvents {
    heatChanged: { amount: number; heat: number };
    overheated: { die: number; needed: number; snapped: boolean };
  }
}

const FRAYS_ON = 6;
export const STRAIN_FROM = 5;

/** The Heat at which a casket's turn starts with Strain. */
export function strainFrom(crew: Crew): number {
  const traits = traitsOf(occasionOf(crew));
  if (traits.grants("noStrain")) return Infinity;
  return traits.grants("alwaysStrained") ? 0 : STRAIN_FROM + traits.sum("strainThreshold");
}

export function* gainHeat(play: PenancePlay, casket: Casket, amount: number): Rolling<void> {
  if (amount <= 0) return;
  const pilot = occupant(crewOf(play.state, casket));
  const traits = traitsOf(occasionFor(play.state, casket, { amount }));
  const gained = amount + from(pilot, "crackedRib", 1) + traits.sum("heatGain");
  traits.use("heatGain");
  if (gained <= 0) return;
  yield* shiftHeat(play, casket, gained);
  announce(play, casket, "heatGained", { amount: gained });
}

/** Moves Heat by just this much. Reaching the maximum may fray a thread. */
export function* shiftHeat(play: PenancePlay, casket: Casket, amount: number): Rolling<void> {
  const before = casket.heat;
  casket.heat = clamp(before + amount, 0, MAX_HEAT);
  play.emit({ type: "heatChanged", actor: casket.id, amount: casket.heat - before, heat: casket.heat });
  if (before >= MAX_HEAT || casket.heat < MAX_HEAT) return;
  if (isParalysed(crewOf(play.state, casket))) return;

  const die = yield* rollDie(casket.id, "overheating", 6);
  const snapped = die >= FRAYS_ON;
  play.emit({ type: "overheated", actor: casket.id, die, needed: FRAYS_ON, snapped });
  if (snapped) yield* snapRandom(play, casket, "overheating");
}

export const changeHeat = defineCommand({
  schema: {
    targets: some(piece),
    amount: shift,
    /** For a level typed in: the amount is not a gain that a wound enlarges. */
    exact: v.optional(flag),
  },
  args: ["targets", "amount"],
  rights: ({ targets }) => targets,
  setsUp: true,
  *run(play: PenancePlay, command) {
    const change = command.amount > 0 && !command.exact ? gainHeat : shiftHeat;
    for (const id of command.targets) yield* change(play, play.get(id, "casket"), command.amount);
  },
});
