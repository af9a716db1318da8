import type { Rolling } from "../../core/dice";
import { downtime } from "../campaign/mission";
import { COMPONENTS, type Component } from "../combat/casket-tables";
import { casketOf } from "../crew";
import { gainWound } from "../growth/bargains";
import { stranded } from "../pilot/trapped";
import { WOUND_KINDS } from "../pilot/wound-tables";
import type { PenancePlay } from "../play";
import type { Casket, PenanceState, Pilot } from "../state";
import { shiftTaint } from "../threads/taint";
import { giveBoon } from "./boons";
import type { PilotOutcome } from "./row-schemas";
import { shiftMorale } from "./town";

/** A pilot's casket, unless it is out on a mission or was left on the field. */
export function casketAtHome(state: PenanceState, pilot: Pilot): Casket | null {
  const casket = casketOf(state, pilot);
  return casket && !pilot.mission.id && !stranded({ casket, pilot }) ? casket : null;
}

export function* passDays(play: PenancePlay, pilots: Pilot[], days: number, restore: boolean): Rolling<void> {
  const caskets = pilots.flatMap((pilot) => casketAtHome(play.state, pilot)?.id ?? []);
  const rolling = downtime.run(play, { caskets, days, restore });
  if (rolling) yield* rolling;
}

/** `name` is that of the row that brings it. */
export function* befall(play: PenancePlay, pilot: Pilot, outcome: PilotOutcome, name: string): Rolling<void> {
  const casket = casketOf(play.state, pilot);
  switch (outcome.do) {
    case "morale":
      shiftMorale(play, pilot, outcome.by);
      return;
    case "taint":
      if (casket && (outcome.by > 0 || casket.taint > 0)) shiftTaint(play, casket, outcome.by);
      return;
    case "wound":
      yield* gainWound(play, pilot, outcome.minor && "minor");
      return;
    case "heal":
      healMinor(play, pilot);
      return;
    case "restore":
      yield* passDays(play, [pilot], 0, true);
      return;
    case "mend":
      if (casket) mend(play, casket);
      return;
    case "boon":
      giveBoon(play, pilot, { ...outcome, name, lasts: "mission" });
  }
}

function healMinor(play: PenancePlay, pilot: Pilot): void {
  const wound = pilot.wounds.find(({ card, state }) => WOUND_KINDS[card] === "minor" || state === "toughed");
  if (!wound) return;
  pilot.wounds = pilot.wounds.filter((other) => other !== wound);
  play.emit({ type: "woundsHealed", actor: pilot.id, cards: [wound.card] });
}

function mend(play: PenancePlay, casket: Casket): void {
  const harm = (part: Component): number => casket.damage[part] / casket.frame.zones[part].destroyed;
  const [component] = COMPONENTS.filter((part) => harm(part) > 0).sort((a, b) => harm(b) - harm(a));
  if (!component) return;
  play.emit({ type: "componentMended", actor: casket.id, component, amount: casket.damage[component] });
  casket.damage[component] = 0;
}
