import { COMPONENTS, type Component } from "../combat/casket-tables";
import { crewOf, occupant } from "../crew";
import { faceDownCards } from "../pilot/wound-effects";
import { die } from "../pilot/wounds";
import type { PenancePlay } from "../play";
import type { Casket } from "../state";

// The vocabulary's verbs that scars and skills have brought.

declare module "../events" {
  interface PenanceEvents {
    componentMended: { component: Component; amount: number };
    disheartened: { amount: number; morale: number };
  }
}

/** Takes Component Damage off the component that has the most. */
export function mendStep(play: PenancePlay, casket: Casket, most: number): void {
  const component = COMPONENTS.reduce((worst, one) =>
    casket.damage[one] > casket.damage[worst] ? one : worst,
  );
  const amount = Math.min(most, casket.damage[component]);
  if (amount === 0) return;
  casket.damage[component] -= amount;
  play.emit({ type: "componentMended", actor: casket.id, component, amount });
}

export function disheartenStep(play: PenancePlay, casket: Casket, amount: number): void {
  const pilot = occupant(crewOf(play.state, casket));
  if (!pilot) return;
  pilot.morale -= amount;
  play.emit({ type: "disheartened", actor: pilot.id, amount, morale: pilot.morale });
}

/** Death is all ten Wound cards face up, so the rest are turned at once. */
export function killPilotStep(play: PenancePlay, casket: Casket): void {
  const pilot = occupant(crewOf(play.state, casket));
  if (!pilot) return;
  for (const card of faceDownCards(pilot))
    pilot.wounds.push({ id: play.newId(), card, state: "open", fingers: [] });
  die(play, pilot);
}
