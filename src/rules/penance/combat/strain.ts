import { bandOf } from "../../core/bands";
import { rollDie, type Rolling } from "../../core/dice";
import { total as totalOf, type Modifier } from "../../core/modifiers";
import { piece } from "../../core/schemas";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket } from "../state";
import { MAX_HEAT } from "./casket-tables";
import { shiftHeat } from "./heat";
import { takeHit } from "./hit";
import { act, drain } from "./sp";
import { requireTurn } from "./turn-marks";
import { occasionFor } from "../cards/occasion";
import { traitsOf } from "../cards/traits";

// What Heat costs a casket as its turn starts, and the way to shed it.

declare module "../events" {
  interface PenanceEvents {
    /** No die is rolled at full Heat. */
    strain: { die: number | null; total: number; spLost: number; parts?: Modifier[] };
  }
}

export const VENT = { cost: 2, heat: 3 };

/** Strain, by 1d6 + Heat. */
const STRAIN = [
  { from: 0, spLost: 1, hit: { amount: 1 } },
  { from: 9, spLost: 1, hit: { amount: 3 } },
  { from: 12, spLost: 0, hit: { amount: 4, componentDamage: 1 } },
] as const;

export function* strain(play: PenancePlay, casket: Casket): Rolling<void> {
  const die = casket.heat < MAX_HEAT ? yield* rollDie(casket.id, "strain", 6) : null;
  const parts = traitsOf(occasionFor(play.state, casket)).parts("strainRoll");
  const total = casket.heat + (die ?? 0) + totalOf(parts);
  const { spLost: most, hit } = bandOf(STRAIN, die === null ? Infinity : Math.max(0, total));
  const spLost = Math.min(most, casket.sp);
  drain(casket, spLost);
  play.emit({ type: "strain", actor: casket.id, die, total, spLost, ...(parts.length > 0 && { parts }) });
  yield* takeHit(play, casket, hit, "strain");
}

export const vent = defineCommand({
  schema: { casket: piece },
  args: ["casket"],
  rights: ({ casket }) => casket,
  *run(play: PenancePlay, command) {
    const casket = play.get(command.casket, "casket");
    if (casket.heat === 0) play.refuse({ reason: "noHeat", actor: casket.id });
    requireTurn(play, casket);
    act(play, casket, VENT.cost);
    yield* shiftHeat(play, casket, -VENT.heat);
  },
});
