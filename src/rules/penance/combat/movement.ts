import * as v from "valibot";
import type { Rolling } from "../../core/dice";
import { DIRECTIONS, HEX, hexOf, keyOf, turned, type Hex, type HexKey } from "../../core/hex";
import { clamp, limited, modifiers, total, type Modifier } from "../../core/modifiers";
import type { Refusal } from "../../core/play";
import { MAX_AMOUNT, piece, whole } from "../../core/schemas";
import { fieldIn, placeIn } from "../board/on-board";
import type { Allowance } from "../board/outlook";
import { clearPrice, MARCH, pathPrice, type Gait } from "../board/paths";
import { isUnbroken, pathObstacle, walkPath } from "../board/walking";
import { shiftCounter } from "../cards/effects";
import { occasionFor, occasionOf } from "../cards/occasion";
import { barredBy, traitsOf } from "../cards/traits";
import { crewOf, type Crew } from "../crew";
import { from } from "../pilot/wound-effects";
import { defineCommand, type PenancePlay } from "../play";
import type { Casket, Fighter, PenanceState, Support } from "../state";
import { ARMS, threadNumber, type Arm } from "../threads/thread-tables";
import { works } from "../threads/threads";
import { SIDES } from "./attack-tables";
import { impairment } from "./components";
import { isWreck } from "./hit";
import { act, inertia } from "./sp";
import { requireTurn } from "./turn-marks";
import { QUALITY_KINDS } from "../growth/growth-tables";

declare module "../events" {
  interface PenanceEvents {
    moved: { hexes: number; path?: HexKey[] };
    pivoted: { sides: number };
  }
}

const FREE_SIDES = 1;
const LEAST_HEX_SP = 0.5;
const MOST_STEPS = 1000;

/** SP a hex. Each locked leg doubles all that comes before it. */
export function moveCostParts(crew: Crew): Modifier[] {
  const own = modifiers({
    class: crew.casket.frame.moveCost,
    spinalTrauma: from(crew.pilot, "spinalTrauma", 1),
    legs: impairment(crew.casket, "legs", 1, 2),
  });
  const traits = traitsOf(occasionOf(crew)).parts("moveCost");
  // A card can make a hex free, but what a pilot has for good cannot.
  const lasting = traits.filter(({ source }) => QUALITY_KINDS.some((kind) => kind === source));
  const usual = limited([...own, ...lasting], Math.min(LEAST_HEX_SP, total(own)));
  const parts: Modifier[] = limited([...usual, ...traits.filter((part) => !lasting.includes(part))], 0);
  for (let legs = lockedLegs(crew).length; legs > 0; legs--)
    parts.push({ source: "lockedLeg", value: total(parts) });
  return parts;
}

function lockedLegs(crew: Crew): Refusal[] {
  return ARMS.map((arm) => threadNumber(arm, "middle"))
    .filter((thread) => !works(crew, thread))
    .map((thread) => ({ reason: "lockedLeg", details: { thread } }));
}

/** How a unit pays for ground: a casket in SP, and any other from its Move. */
export function gaitOf(state: PenanceState, unit: Fighter): Gait {
  const { freeHexes, smoothHexes } = unit.ledger.turn;
  const manner = {
    flies: isTeleporting(unit) || placeIn(state, unit.id)?.flies,
    ignoresTerrain: Math.min(freeHexes, smoothHexes) > 0,
  };
  if (unit.kind !== "casket") return { ...MARCH, ...manner };
  const crew = crewOf(state, unit);
  const ignoresTerrain = manner.ignoresTerrain || traitsOf(occasionOf(crew)).grants("surefooted");
  const factor = 2 ** lockedLegs(crew).length;
  return { base: total(moveCostParts(crew)) / factor, factor, ...manner, ignoresTerrain };
}

/** While a card's teleport is still to be made, the unit's next move is that. */
function isTeleporting({ ledger: { turn } }: Fighter): boolean {
  return Math.min(turn.freeHexes, turn.teleportHexes) > 0;
}

export const move = defineCommand({
  schema: {
    actor: piece,
    hexes: whole(1, MAX_AMOUNT),
    /** The hexes that its token has just been taken through, from the one that it left. They count in place of `hexes`. */
    route: v.optional(
      v.pipe(
        v.array(HEX),
        v.minLength(2),
        v.maxLength(MOST_STEPS),
        v.check((route) => isUnbroken(route)),
      ),
    ),
  },
  args: ["actor", "hexes"],
  rights: ({ actor }) => actor,
  map: ({ route }) => route && "ground",
  alreadyDone(state, { actor, route }) {
    const left = route?.[0];
    const place = left && placeIn(state as PenanceState, actor);
    if (place) place.at = keyOf(left);
    return place?.id;
  },
  *run(play: PenancePlay, { actor, hexes, route }) {
    const unit = play.get(actor, "casket", "support");
    if (route) yield* advance(play, unit, route.slice(1));
    else payForMove(play, unit, hexes, hexes * clearPrice(gaitOf(play.state, unit)));
  },
});

/** Moves a unit through these hexes in turn, at the price of the ground. */
export function* advance(play: PenancePlay, unit: Fighter, path: readonly Hex[]): Rolling<void> {
  const field = fieldIn(play.state);
  const place = placeIn(play.state, unit.id);
  const gait = gaitOf(play.state, unit);
  const price = field && place && pathPrice(field.board, gait, hexOf(place.at), path);
  const trodden =
    isTeleporting(unit) && path.length <= unit.ledger.turn.teleportHexes ? path.slice(-1) : null;
  if (field && place) play.refuseUnlessForced(pathObstacle(field, place, trodden ?? path));
  payForMove(play, unit, path.length, price ?? path.length * clearPrice(gait), path.map(keyOf));
  if (place && trodden?.[0]) place.at = keyOf(trodden[0]);
  else yield* walkPath(play, unit, path);
}

function payForMove(play: PenancePlay, unit: Fighter, hexes: number, price: number, path?: HexKey[]): void {
  const free = Math.min(hexes, unit.ledger.turn.freeHexes);
  // A reaction's move is made in another unit's turn.
  if (free < hexes) requireTurn(play, unit);
  const traits = traitsOf(occasionFor(play.state, unit));
  play.refuseUnlessForced(barredBy(traits, "cannotMove", unit.id));
  play.emit({ type: "moved", actor: unit.id, hexes, ...(path && { path }) });
  if (unit.kind === "casket") stride(play, crewOf(play.state, unit), hexes, free, price);
  else march(play, unit, hexes, price);
  if (free < hexes) traits.use("moveCost");
  if (unit.kind === "casket") unit.ledger.turn.freeHexes -= free;
  unit.turn.moved += hexes;
  for (const kind of ["teleportHexes", "smoothHexes"] as const)
    unit.ledger.turn[kind] = Math.max(0, unit.ledger.turn[kind] - hexes);
  // Seeds lie in a hex, and do not go with whoever leaves it.
  shiftCounter(play, unit, "seeds", -unit.counters.seeds);
}

/** A free hex takes off the price of a clear one, so rough ground still has its own. */
function stride(play: PenancePlay, crew: Crew, hexes: number, free: number, price: number): void {
  const { sp, turn } = crew.casket;
  const cost = Math.max(0, price - free * total(moveCostParts(crew)) + openingCost(crew, hexes - free));
  // A full turn's SP always buys one hex.
  const isFirstStep = hexes - free === 1 && turn.spent === 0 && sp > 0;
  act(play, crew.casket, isFirstStep ? Math.min(cost, sp) : cost, lockedLegs(crew));
}

/** What a unit has to move with at this moment. Off its turn, that is only the hexes that a reaction has given it. */
export function allowanceOf(state: PenanceState, unit: Fighter): Allowance {
  const gait = gaitOf(state, unit);
  const isUnable = unit.kind === "casket" ? inertia(crewOf(state, unit)) !== null : isWreck(unit);
  if (isUnable || traitsOf(occasionFor(state, unit)).grants("cannotMove"))
    return { gait, budget: 0, anyFirstStep: false };
  const free = unit.ledger.turn.freeHexes * clearPrice(gait);
  if (unit.offTurn) return { gait, budget: free, anyFirstStep: false };
  if (unit.kind !== "casket") return { gait, budget: moveLeft(unit), anyFirstStep: false };
  const budget = Math.max(0, unit.sp + free - openingCost(crewOf(state, unit), Infinity));
  return { gait, budget, anyFirstStep: unit.turn.spent === 0 && unit.sp > 0 };
}

/** What Movement adds to, or takes off, the price of a turn's next so many hexes. */
function openingCost(crew: Crew, hexes: number): number {
  const movement = traitsOf(occasionOf(crew)).sum("movement");
  const { moved } = crew.casket.turn;
  if (movement <= 0) return moved === 0 && hexes > 0 ? -movement : 0;
  return -clamp(movement - moved, 0, hexes) * total(moveCostParts(crew));
}

/** What is left of a unit's Move. */
export function moveLeft({ move, turn, ledger }: Pick<Support, "move" | "turn" | "ledger">): number {
  return Math.max(0, move + ledger.turn.freeHexes - (turn.spent || turn.moved));
}

function march(play: PenancePlay, unit: Support, hexes: number, price: number): void {
  if (isWreck(unit)) play.refuseUnlessForced({ reason: "wrecked", actor: unit.id });
  const left = moveLeft(unit);
  const reason = price === hexes ? "noMovement" : "roughGoing";
  if (price > left) play.refuseUnlessForced({ reason, actor: unit.id, details: { hexes: price, left } });
  // Until the ground makes the two differ, the hexes moved are the Move spent.
  if (price !== hexes || unit.turn.spent > 0) unit.turn.spent = (unit.turn.spent || unit.turn.moved) + price;
}

export const pivot = defineCommand({
  schema: {
    casket: piece,
    /** To the right; to the left if negative. */
    sides: v.picklist([-3, -2, -1, 1, 2, 3] as number[]),
    /** The way that its token faced, if that has just been turned. */
    from: v.optional(v.picklist(DIRECTIONS)),
  },
  args: ["casket", "sides"],
  rights: ({ casket }) => casket,
  map: ({ from }) => (from === undefined ? undefined : "ground"),
  alreadyDone(state, { casket, from }) {
    const place = placeIn(state as PenanceState, casket);
    if (place && from !== undefined) place.facing = from;
    return place?.id;
  },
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
    const place = placeIn(play.state, id);
    if (place) place.facing = turned(place.facing, sides);
  },
});

export function costOfPivot({ turn, ledger }: Casket, sides: number): number {
  return Math.max(0, sides - ledger.turn.freeSides - Math.max(0, FREE_SIDES - turn.pivoted));
}
