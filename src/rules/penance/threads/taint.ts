import { pick, type Rolling } from "../../core/dice";
import { piece, shift, some } from "../../core/schemas";
import { CORRUPTION_EVENTS } from "../combat/casket-tables";
import { casketOf, crewOf } from "../crew";
import { effectiveGrit } from "../pilot/grit";
import { connectedPilot, feltIn, hurtPilot, owe } from "../pilot/pilot-damage";
import type { Faction } from "../pilot/pilot-tables";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, PenanceState, Pilot } from "../state";
import { against, rollTally } from "../tally";
import { rebel, snapRandom } from "./snap";
import { occasionFor } from "../cards/occasion";
import { traitsOf } from "../cards/traits";
import { pilotParts } from "../growth/pilot-traits";

declare module "../events" {
  interface PenanceEvents {
    taintChanged: { amount: number; taint: number };
    taintOverload: Felt;
    corruptionSave: Test;
    corruptionResisted: { source: string; name?: string };
  }
}

/** The Taint at which it overloads the pilot, rots a thread each mission, and brings a Corruption Event. */
export const TAINT_LEVELS = { overload: 10, rot: 16, event: 21 };
export const CORRUPTION_DC = 4;
const DAMAGE_A_TAINT = 3;

/** What differs in a world that exploits Taint. */
const EXPLOITATION = {
  damageATaint: { elves: 2, dwarves: 6 } as Partial<Record<Faction | "", number>>,
  taintFor: { breach: 3, failedSave: 1 },
  churchDc: 3,
};

/** Its pilot's, or else its deck's. */
export function factionOf(state: PenanceState, casket: Casket): Faction | "" {
  const faction = crewOf(state, casket).pilot?.faction ?? "";
  return faction === "" ? casket.deck.recipe.faction : faction;
}

export function shiftTaint(play: PenancePlay, casket: Casket, amount: number): void {
  const before = casket.taint;
  casket.taint = Math.max(0, before + amount);
  play.emit({ type: "taintChanged", actor: casket.id, amount: casket.taint - before, taint: casket.taint });
  if (before >= TAINT_LEVELS.overload || casket.taint < TAINT_LEVELS.overload) return;

  play.emit({ type: "taintOverload", actor: casket.id, ...feltIn(play, casket) });
  const pilot = connectedPilot(play, casket);
  if (pilot) owe(play, pilot, "corruption", "taintOverload");
}

export function taintFromHit(play: PenancePlay, casket: Casket, damage: number): void {
  const byFaction = casket.exploitable ? EXPLOITATION.damageATaint[factionOf(play.state, casket)] : undefined;
  const taint = Math.floor(damage / (byFaction ?? DAMAGE_A_TAINT));
  if ((play.options.taintFromDamage || casket.exploitable) && taint > 0) shiftTaint(play, casket, taint);
}

export function exploitedTaint(
  play: PenancePlay,
  casket: Casket | null,
  cause: keyof typeof EXPLOITATION.taintFor,
): void {
  if (casket?.exploitable) shiftTaint(play, casket, EXPLOITATION.taintFor[cause]);
}

export const changeTaint = defineCommand({
  schema: { targets: some(piece), amount: shift },
  args: ["targets", "amount"],
  rights: ({ targets }) => targets,
  setsUp: true,
  run(play: PenancePlay, { targets, amount }) {
    for (const id of targets) shiftTaint(play, play.get(id, "casket"), amount);
  },
});

export function* corruptionSave(play: PenancePlay, pilot: Pilot): Rolling<void> {
  const parts = play.options.gritOnCorruption ? effectiveGrit(pilot, play.options) : [];
  const casket = casketOf(play.state, pilot);
  const dc = casket?.exploitable && pilot.faction === "church" ? EXPLOITATION.churchDc : CORRUPTION_DC;
  const test = against(
    dc,
    yield* rollTally(pilot.id, "corruption", 6, [...parts, ...pilotParts(pilot, casket, "checks")]),
  );
  const passed = test.passed && test.die > 1;
  play.emit({ type: "corruptionSave", actor: pilot.id, ...test, passed });
  if (passed || (casket && resists(play, casket))) return;
  hurtPilot(play, pilot, "taintOverload");
  exploitedTaint(play, casket, "failedSave");
}

function resists(play: PenancePlay, casket: Casket): boolean {
  const traits = traitsOf(occasionFor(play.state, casket));
  const by = traits.labelOf("resistCorruption");
  traits.use("resistCorruption");
  if (by) play.emit({ type: "corruptionResisted", actor: casket.id, ...by });
  return by !== undefined;
}

/** What high Taint does to a casket as a mission starts. */
export function* rot(play: PenancePlay, casket: Casket): Rolling<void> {
  if (casket.taint >= TAINT_LEVELS.rot) yield* snapRandom(play, casket, "taint");
  if (casket.taint < TAINT_LEVELS.event) return;

  const event = yield* pick(casket.id, "corruptionEvent", CORRUPTION_EVENTS);
  play.emit({ type: "corruptionEvent", actor: casket.id, event });
  if (event === "threadRebellion") yield* rebel(play, casket);
}
