import { api } from "../../../api";
import { attempt, letsThrough } from "../../../actions/attempt";
import { explain } from "../../../actions/errors";
import { objectionTo } from "../../../actions/send";
import { hexesAlong, isOccupied } from "../../../data/map";
import { boardOf } from "../../../data/penance/board/board";
import { hexUnder, placeOf } from "../../../data/penance/board/places";
import { fightOf, isFighting } from "../../../data/penance/combat/fights";
import { isByAction, type Data } from "../../../platform/documents";
import { HexGrid } from "../../../platform/hexes";
import { notify } from "../../../platform/text";
import { centreAt, onToken, poseOf, repeatMove, updateToken, wayBack } from "../../../platform/tokens";
import type { Movement, Waypoint } from "../../../platform/tokens";
import type { Hex } from "../../../rules/core/hex";
import { objectionsIn, together, type Refusal } from "../../../rules/core/play";
import { meetsWall } from "../../../rules/penance/board/walking";
import { once } from "../../common/once";
import { hasFacing, settledFacing, sidesBetween } from "./facing";

type Token = TokenDocument.Implementation;

/** An option on a token's update: "forced" when a GM has let it through, and "free" when it is not the unit's doing. */
const EXEMPTION = "penanceLeave";

/** A move or a turn that this tab has let go ahead, and will pay for once it is made. */
interface Step {
  /** The movement's id, or the rotation turned to. */
  mark: string | number;
  takeBack(options: Data): Promise<void>;
  pay(force: boolean): Promise<unknown>;
  forced: boolean;
}

const moves = new WeakMap<Token, Step>();
const turns = new WeakMap<Token, Step>();
const payments = new WeakMap<Token, Promise<boolean>>();

/** Moving and turning a token by hand on its own turn costs SP, and is stopped where the rules forbid it. */
export function registerMovement(): void {
  onToken("preMoveToken", allowMove);
  onToken("preUpdateToken", allowTurn);
  onToken("moveToken", (token, { id }) => {
    settle(moves, token, id);
  });
  Hooks.on("updateToken", (token: Token) => {
    settle(turns, token, poseOf(token).rotation);
  });
}

function allowMove(token: Token, movement: Movement, options: Data): boolean {
  if (!hasFacing(token)) return true;
  // Facing is the player's choice and has its price, so a drag never changes it.
  movement.autoRotate = false;
  const { id, method, origin, passed, pending } = movement;
  if (method !== "dragging" && method !== "keyboard") return true;
  const actor = payer(token, options);

  const forced = options[EXEMPTION] === "forced";
  const again = (): unknown => repeatMove(token, movement, { [EXEMPTION]: "forced" });
  const path = [origin, ...passed.waypoints, ...pending.waypoints];
  if (!forced && !isAllowed(token, objectionToPath(token, path, actor), again)) return false;

  const stretch = [origin, ...passed.waypoints];
  const hexes = hexesOf(token, stretch);
  const route = routeOf(token, stretch);
  const pay = (force: boolean): Promise<unknown> => api.move(token, hexes, { force, route });
  if (actor && hexes > 0) moves.set(token, { mark: id, takeBack: wayBack(token), pay, forced });
  return true;
}

/** In a fight no unit may stop on another, whether or not the move is one that is paid for. */
function objectionToPath(token: Token, path: Waypoint[], payer: Actor.Implementation | null): Refusal | null {
  const hexes = hexesOf(token, path);
  const end = path.at(-1);
  const { actor } = token;
  if (hexes === 0 || !end || !actor) return null;
  const isTaken = isFighting(actor) && isOccupied(token, end);
  return together(
    isTaken ? { reason: "occupied", actor: actor.uuid, overridable: true } : null,
    // A GM may lift a token over anything, but a player's never goes through a wall.
    !payer && !game.user.isGM && isWalled(token, path) ? { reason: "impassable", actor: actor.uuid } : null,
    payer && objectionTo({ type: "move", actor: payer.uuid, hexes, route: routeOf(token, path) }),
  );
}

function isWalled(token: Token, path: Waypoint[]): boolean {
  const board = boardOf(token.parent);
  const place = placeOf(token);
  return board !== null && place !== null && meetsWall(board, place, routeOf(token, path)?.slice(1) ?? []);
}

function allowTurn(token: Token, changes: Data, options: Data): boolean {
  if (!hasFacing(token) || !["x", "y", "rotation"].some((key) => key in changes)) return true;
  const before = poseOf(token);
  const asked = typeof changes.rotation === "number" ? changes.rotation : before.rotation;
  const rotation = settledFacing(token, before.rotation, asked);
  if (rotation !== asked) changes.rotation = rotation;

  const sides = sidesBetween(token, before.rotation, rotation);
  const casket = payer(token, options);
  if (sides === 0 || !casket?.isType("casket")) return true;
  const forced = options[EXEMPTION] === "forced";
  const again = (): unknown => updateToken(token, changes, { [EXEMPTION]: "forced" });
  if (!forced && !isAllowed(token, objectionTo({ type: "pivot", casket: casket.uuid, sides }), again))
    return false;

  const from = HexGrid.of(token.parent)?.directionOf(before.rotation);
  const pay = (force: boolean): Promise<unknown> => api.pivot(token, sides, { force, from });
  turns.set(token, { mark: rotation, takeBack: wayBack(token), pay, forced });
  return true;
}

/** The actor that pays for what is done to a token: none off its turn, or with no GM to keep the turns. */
function payer(token: Token, options: Data): Actor.Implementation | null {
  if (options[EXEMPTION] === "free" || isByAction(options) || options.isUndo === true || !game.users.activeGM)
    return null;
  const { actor } = token;
  return actor && fightOf(actor)?.combatant?.token === token ? actor : null;
}

function hexesOf(token: Token, path: readonly Waypoint[]): number {
  const centres = path.map((point) => centreAt(token, point));
  return token.parent ? hexesAlong(token.parent, centres) : 0;
}

/** Every hex of a path, as Foundry's ruler has them. */
function routeOf(token: Token, path: readonly Waypoint[]): Hex[] | undefined {
  const grid = HexGrid.of(token.parent);
  const route = grid?.pathThrough(path.map((point) => hexUnder(token, grid, point))) ?? [];
  return route.length > 1 ? route : undefined;
}

/** Says why not. Foundry's hooks cannot wait for a GM's answer, so what they let through is done `again`. */
function isAllowed(token: Token, objection: Refusal | null, again: () => unknown): boolean {
  if (!objection) return true;
  const ask = async (): Promise<null> => {
    if (await letsThrough(objection)) again();
    return null;
  };
  // A key that is held down asks once.
  if (game.user.isGM && objectionsIn(objection).every(({ overridable }) => overridable))
    void once(JSON.stringify([token.uuid, objection]), ask);
  else notify("warn", explain(objection));
  return false;
}

/** Pays for a step that has been made. One that outran its SP is taken back, with all that came after it. */
function settle(steps: WeakMap<Token, Step>, token: Token, mark: Step["mark"]): void {
  const step = steps.get(token);
  if (step?.mark !== mark) return;
  steps.delete(token);
  const earlier = payments.get(token) ?? Promise.resolve(true);
  const payment = earlier.then(async (paid) => {
    if (!paid) return false;
    if (await attempt(({ force }) => step.pay(force || step.forced))) return true;
    if (token.parent?.tokens.has(token.id ?? "")) await step.takeBack({ [EXEMPTION]: "free" });
    return false;
  });
  payments.set(token, payment);
  void payment.finally(() => {
    // A later step may have queued behind this one, and is then the one to wait for.
    const isLatest = payments.get(token) === payment;
    if (isLatest) payments.delete(token);
  });
}
