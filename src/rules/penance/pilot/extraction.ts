import * as v from "valibot";
import { GM_ONLY, gmOnly } from "../../core/command";
import { rollDie, type Rolling } from "../../core/dice";
import { piece } from "../../core/schemas";
import { crewOf, type Crew } from "../crew";
import { defineCommand, type PenancePlay } from "../play";
import { measuredDistance, anyPilot } from "../schemas";
import type { Casket, PenanceState } from "../state";
import { comeAlongside } from "../threads/repair";
import { isParalysed } from "../threads/threads";
import { isDown, isTrapped } from "./trapped";
import { livingPilot } from "./wounds";

declare module "../events" {
  interface PenanceEvents {
    paralysed: object;
    paralysisEnded: object;
    extractionClock: { turns: number };
    extracted: { rescuer: string; inTime: boolean };
    abandoned: { moraleLost: number };
  }
}

const MORALE_LOST = 3;

/** A casket that works again has its pilot back on the threads, even if it was mended by hand on its sheet. */
export function forgetMendedFalls(state: PenanceState): void {
  for (const casket of Object.values(state).filter((piece) => piece.kind === "casket")) {
    const crew = crewOf(state, casket);
    if (!isParalysed(crew)) casket.cutLoose = false;
    if (!isDown(crew)) casket.extraction = { state: "none", turns: 0 };
  }
}

/**
 * Starts and stops extraction clocks, once a command has done all else. Snaps, wounds, repairs
 * and a change of pilot can each bring paralysis or end it, so none of them has to look for it.
 */
export function* watchCaskets(play: PenancePlay): Rolling<void> {
  forgetMendedFalls(play.state);
  for (const casket of Object.values(play.state).filter((piece) => piece.kind === "casket")) {
    const earlier = play.before[casket.id];
    if (earlier?.kind === "casket")
      yield* watch(play, crewOf(play.before, earlier), crewOf(play.state, casket));
  }
}

function* watch(play: PenancePlay, before: Crew, now: Crew): Rolling<void> {
  const { casket } = now;
  const paralysed = isParalysed(now);
  if (paralysed !== isParalysed(before)) {
    play.emit({ type: paralysed ? "paralysed" : "paralysisEnded", actor: casket.id });
  }

  const fell = isDown(now) && !isDown(before);
  const died = casket.extraction.state !== "done" && !isTrapped(now);
  if (fell || died || now.pilot?.id !== before.pilot?.id) {
    casket.extraction = { state: "none", turns: 0 };
  }
  if (!fell || !isTrapped(now)) return;
  const turns = yield* rollDie(casket.id, "extraction", 6);
  casket.extraction = { state: "running", turns };
  play.emit({ type: "extractionClock", actor: casket.id, turns });
}

export function clockRuns(crew: Crew): boolean {
  return crew.casket.extraction.state === "running" && isTrapped(crew);
}

export function tick(play: PenancePlay, casket: Casket): void {
  casket.extraction.turns--;
  if (casket.extraction.turns > 0) {
    play.emit({ type: "extractionClock", actor: casket.id, turns: casket.extraction.turns });
  } else {
    runOut(play, crewOf(play.state, casket));
  }
}

export function runOut(play: PenancePlay, { casket, pilot }: Crew): void {
  casket.extraction = { state: "overdue", turns: 0 };
  if (!pilot) return;
  pilot.morale -= MORALE_LOST;
  play.emit({ type: "abandoned", actor: pilot.id, moraleLost: MORALE_LOST });
}

export function bringOut(play: PenancePlay, casket: Casket, rescuer = ""): void {
  play.emit({ type: "extracted", actor: casket.id, rescuer, inTime: casket.extraction.state !== "overdue" });
  casket.extraction = { state: "done", turns: 0 };
}

export const tickExtraction = defineCommand({
  schema: { casket: piece },
  args: ["casket"],
  rights: gmOnly,
  run(play: PenancePlay, command) {
    const casket = play.get(command.casket, "casket");
    if (!clockRuns(crewOf(play.state, casket))) play.refuse({ reason: "noClock", actor: casket.id });
    tick(play, casket);
  },
});

export const extract = defineCommand({
  schema: {
    casket: piece,
    /** With none, it is the GM who says that the pilot is out. */
    rescuer: v.optional(anyPilot),
    distance: measuredDistance,
  },
  args: ["casket"],
  rights: ({ rescuer }) => rescuer ?? GM_ONLY,
  measures: ({ rescuer, casket }) => [rescuer, casket],
  run(play: PenancePlay, command) {
    const crew = crewOf(play.state, play.get(command.casket, "casket"));
    if (!isTrapped(crew)) play.refuse({ reason: "noClock", actor: command.casket });
    if (command.rescuer !== undefined) {
      const rescuer = livingPilot(play, command.rescuer);
      if (rescuer === crew.pilot) play.refuse({ reason: "selfRescue", actor: rescuer.id });
      comeAlongside(play, rescuer, crew.casket, command.distance);
    }
    bringOut(play, crew.casket, command.rescuer);
  },
});
