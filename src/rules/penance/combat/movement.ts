import * as v from "valibot";
import { limited, modifiers, total, type Modifier } from "../../core/modifiers";
import type { Refusal } from "../../core/play";
import { MAX_AMOUNT, piece, whole } from "../../core/schemas";
import { occasionFor, occasionOf } from "../cards/occasion";
import { barredBy, traitsOf } from "../cards/traits";
import { crewOf, type Crew } from "../crew";
import { from } from "../pilot/wound-effects";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, Support } from "../state";
import { ARMS, threadNumber, type Arm } from "../threads/thread-tables";
import { works } from "../threads/threads";
import { SIDES } from "./attack-tables";
import { impairment } from "./components";
import { isWreck } from "./hit";
import { act } from "./sp";
import { requireTurn } from "./turn-marks";

declare module "../events" {
  interface PenanceEvents {
    moved: { hexes: number };
    pivoted: { sides: number };
  }
}

const FREE_SIDES = 1;

/** SP a hex. Each locked leg doubles all that comes before it. */
export function moveCostParts(crew: Crew): Modifier[] {
  const own = modifiers({
    class: crew.casket.frame.moveCost,
    spinalTrauma: from(crew.pilot, "spinalTrauma", 1),
    legs: impairment(crew.casket, "legs", 1, 2),
  });
  const parts: Modifier[] = limited([...own, ...traitsOf(occasionOf(crew)).parts("moveCost")], 0);
  for (let legs = lockedLegs(crew).length; legs > 0; legs--)
    parts.push({ source: "lockedLeg", value: total(parts) });
  return parts;
}

function lockedLegs(crew: Crew): Refusal[] {
  return ARMS.map((arm) => threadNumber(arm, "middle"))
    .filter((thread) => !works(crew, thread))
    .map((thread) => ({ reason: "lockedLeg", details: { thread } }));
}

export const move = defineCommand({
  schema: { actor: piece, hexes: whole(1, MAX_AMOUNT) },
  args: ["actor", "hexes"],
  rights: ({ actor }) => actor,
  run(play: PenancePlay, { actor, hexes }) {
    const unit = play.get(actor, "casket", "support");
    const free = Math.min(hexes, unit.ledger.turn.freeHexes);
    // A reaction's move is made in another unit's turn.
    if (free < hexes) requireTurn(play, unit);
    const traits = traitsOf(occasionFor(play.state, unit));
    play.refuseUnlessForced(barredBy(traits, "cannotMove", actor));
    play.emit({ type: "moved", actor, hexes });
    if (unit.kind === "casket") stride(play, crewOf(play.state, unit), hexes - free);
    else march(play, unit, hexes);
    if (free < hexes) traits.use("moveCost");
    if (unit.kind === "casket") unit.ledger.turn.freeHexes -= free;
    unit.turn.moved += hexes;
  },
});

function stride(play: PenancePlay, crew: Crew, hexes: number): void {
  act(play, crew.casket, costOfMove(crew, hexes), lockedLegs(crew));
}

function costOfMove(crew: Crew, hexes: number): number {
  const { sp, turn } = crew.casket;
  const cost = hexes * total(moveCostParts(crew));
  // A full turn's SP always buys one hex.
  return hexes === 1 && turn.spent === 0 && sp > 0 ? Math.min(cost, sp) : cost;
}

function march(play: PenancePlay, unit: Support, hexes: number): void {
  if (isWreck(unit)) play.refuseUnlessForced({ reason: "wrecked", actor: unit.id });
  const left = Math.max(0, unit.move + unit.ledger.turn.freeHexes - unit.turn.moved);
  if (hexes > left)
    play.refuseUnlessForced({ reason: "noMovement", actor: unit.id, details: { hexes, left } });
}

export const pivot = defineCommand({
  schema: {
    casket: piece,
    /** To the right; to the left if negative. */
    sides: v.picklist([-3, -2, -1, 1, 2, 3] as number[]),
  },
  args: ["casket", "sides"],
  rights: ({ casket }) => casket,
  run(play: PenancePlay, { casket: id, sides }) {
    const casket = play.get(id, "casket");
    const count = Math.abs(sides);
    const free = Math.min(count, casket.ledger.turn.freeSides);
    if (free < count) requireTurn(play, casket);
    // An about-face can be made either way round.
    const ways: readonly Arm[] = count === SIDES.length / 2 ? ARMS : [sides > 0 ? "right" : "left"];
    const pinkies = ways.map((arm) => threadNumber(arm, "pinky"));
    const crew = crewOf(play.state, casket);
    if (!pinkies.some((thread) => works(crew, thread))) {
      play.refuseUnlessForced({
        reason: "cannotPivot",
        actor: id,
        details: { thread: Math.min(...pinkies) },
      });
    }
    play.emit({ type: "pivoted", actor: id, sides });
    act(play, casket, costOfPivot(casket, count));
    casket.turn.pivoted += count - free;
    casket.ledger.turn.freeSides -= free;
  },
});

export function costOfPivot({ turn, ledger }: Casket, sides: number): number {
  return Math.max(0, sides - ledger.turn.freeSides - Math.max(0, FREE_SIDES - turn.pivoted));
}
