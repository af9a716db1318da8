import type { Rolling } from "../../core/dice";
import { directionToward, hexOf, isSameHex, traces, type Hex } from "../../core/hex";
import type { Task } from "../cards/agenda";
import { shiftCounter } from "../cards/effects";
import type { Step, StepOf, Trait } from "../cards/vocabulary";
import type { PenancePlay } from "../play";
import type { Fighter } from "../state";
import { choiceIn, hexesAllowed, hexesSuggested } from "./hex-choice";
import { fieldIn, placeIn } from "./on-board";
import { lay } from "./patches";
import { forceAlong, push } from "./push";
import { plant, reap, sprout } from "./seeds";
import { conjure, hasEnough } from "./summoning";
import { TERRAIN, type Terrain } from "./terrain";

// The vocabulary's verbs that act on the board. With no hexes, each is announced for the table to carry out.

declare module "../events" {
  interface PenanceEvents {
    pushOwed: { hexes: number; pull: boolean; by: string };
    /** `name` is the card's, for a zone that has no terrain. */
    zoneMade: { terrain?: Terrain; name: string; hexes: number; rounds?: number; byHand: boolean };
  }
}

const BOARD_VERBS = ["push", "zone", "summon", "sow", "sprout", "reap"] as const;
export type BoardStep = StepOf<(typeof BOARD_VERBS)[number]>;

export function usesBoard(part: Step | Trait): boolean {
  if (!("do" in part)) return false;
  return BOARD_VERBS.some((verb) => verb === part.do) || (part.do === "gain" && part.what === "seeds");
}

export function* boardStep(play: PenancePlay, step: BoardStep, task: Task, unit: Fighter): Rolling<void> {
  switch (step.do) {
    case "push":
      yield* pushStep(play, step, task, unit);
      return;
    case "zone":
      zoneStep(play, step, task, unit);
      return;
    case "summon":
      summonStep(play, step, task);
      return;
    case "sow":
      if (!plant(play, unit, step.amount, step.within)) shiftCounter(play, unit, "seeds", step.amount);
      return;
    case "sprout": {
      const [hex] = hexesFor(play, step, task) ?? [];
      if (hex) sprout(play, unit, hex, "snare");
      else if (!fieldIn(play.state)) conjure(play, unit, "snare");
      return;
    }
    case "reap":
      yield* reap(play, task, step.damage);
  }
}

/** The hexes that the player chose for a step, or that are chosen for them. Null where there is no choice. */
function hexesFor(play: PenancePlay, step: Step, { occasion, hexes = [] }: Task): Hex[] | null {
  const field = fieldIn(play.state);
  const place = placeIn(play.state, occasion.unit.id);
  const choice = choiceIn(step);
  if (!field || !place || !choice) return null;
  // An earlier step may have changed the field since they were chosen.
  const still = hexesAllowed(field, place, choice).filter((one) => hexes.some((hex) => isSameHex(hex, one)));
  return hexes.length > 0 ? still.slice(0, choice.count) : hexesSuggested(field, place, choice);
}

function* pushStep(
  play: PenancePlay,
  step: StepOf<"push">,
  { occasion }: Task,
  unit: Fighter,
): Rolling<void> {
  const by = (unit === occasion.unit ? occasion.other : null) ?? occasion.unit;
  const [from, to] = [placeIn(play.state, by.id), placeIn(play.state, unit.id)];
  const { hexes, pull = false } = step;
  if (!fieldIn(play.state) || !from || !to || from === to) {
    play.emit({ type: "pushOwed", actor: unit.id, hexes, pull, by: by.id });
    return;
  }
  const [source, start] = [hexOf(from.at), hexOf(to.at)];
  // A pull follows the line to its source, and ends beside it.
  if (pull) yield* forceAlong(play, unit, traces(start, source)[0].slice(0, hexes), true);
  else yield* push(play, unit, directionToward(source, start), hexes);
}

function zoneStep(play: PenancePlay, step: StepOf<"zone">, task: Task, unit: Fighter): void {
  const { terrain, extra, rounds = terrain && TERRAIN[terrain].rounds } = step;
  const field = fieldIn(play.state);
  const place = placeIn(play.state, unit.id);
  const name = task.from.name ?? "";
  const told = { type: "zoneMade", actor: task.occasion.unit.id, terrain, name, rounds } as const;
  if (!field || !place) {
    play.emit({ ...told, hexes: step.hexes ?? 1, byHand: true });
    return;
  }
  // No wall is raised on a unit.
  const hexes =
    hexesFor(play, step, task) ?? (terrain && TERRAIN[terrain].impassable ? [] : [hexOf(place.at)]);
  if (hexes.length === 0) return;
  lay(play, field.board, hexes, {
    terrain,
    extra,
    rounds,
    site: terrain ? undefined : name.trim() || undefined,
  });
  play.emit({ ...told, hexes: hexes.length, byHand: false });
}

function summonStep(play: PenancePlay, step: StepOf<"summon">, task: Task): void {
  const { unit: summoner, other } = task.occasion;
  if (hasEnough(play.state, summoner, step)) {
    play.emit({ type: "summonFailed", actor: summoner.id, unit: step.unit, why: "most" });
    return;
  }
  const beside = step.nearTarget && other ? placeIn(play.state, other.id) : null;
  conjure(
    play,
    summoner,
    step.unit,
    hexesFor(play, step, task)?.[0] ?? (beside ? hexOf(beside.at) : undefined),
  );
}
