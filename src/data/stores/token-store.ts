import { documentAt } from "../../platform/documents";
import { HexGrid, type Point } from "../../platform/hexes";
import { carry, poseOf, updateToken } from "../../platform/tokens";
import { changed, type Change } from "../../rules/core/changes";
import { hexOf, isSameHex, keyOf, turned, type Hex, type HexKey } from "../../rules/core/hex";
import { recordOn } from "../action-record";
import { hexUnder } from "../penance/board/places";
import { flaggedStamp, stampFlag } from "./stamps";
import type { Store } from "./store";

type Token = TokenDocument.Implementation;

/** A token this near its hex's corner, in pixels, is snapped to it. */
const SNAPPED = 2;

function tokenAt(uuid: string): Token | null {
  const found = documentAt(uuid);
  return found instanceof TokenDocument ? found : null;
}

/** Where units stand and face, and whether they are hidden. */
export const TOKEN_STORE: Store = {
  holds: (uuid) => /^Scene\.\w+\.Token\.\w+$/.test(uuid),
  mayWrite: (uuid, user) => tokenAt(uuid)?.testUserPermission(user, "OWNER") ?? true,
  canStore: ({ actor, field }) => tokenAt(actor) !== null && ["at", "facing", "hidden"].includes(field),

  stamp(uuid) {
    const token = tokenAt(uuid);
    return token && flaggedStamp(token);
  },

  /** The move is to a fixed hex, so it is safe to repeat. A module that vetoes it does not hold up the action. */
  nextWrite(uuid, changes, actionId) {
    const token = tokenAt(uuid);
    if (!token) return null;
    const make = async (options: object): Promise<void> => {
      const grid = HexGrid.of(token.parent);
      const [at, facing, hidden] = ["at", "facing", "hidden"].map((name) =>
        changes.findLast(({ field }) => field === name),
      );
      if (grid && at) await bring(token, grid, hexOf(changed("", at) as HexKey), actionId, options);
      const pose = {
        ...(grid && facing && { rotation: rotationAfter(token, grid, facing) }),
        ...(hidden && { hidden: changed(false, hidden) }),
      };
      await updateToken(token, { ...pose, ...stampFlag(actionId, token) }, { ...options });
    };
    return { kind: "changeMap", make };
  },
};

function rotationAfter(token: Token, grid: HexGrid, change: Change): number {
  return grid.rotationOf(turned(changed(grid.directionOf(poseOf(token).rotation), change) as number, 0));
}

/** It walks the way that the action's events tell of. An undo tells of none, and puts it straight back. */
async function bring(token: Token, grid: HexGrid, to: Hex, actionId: string, options: object): Promise<void> {
  const isThere = (): boolean => isSameHex(hexUnder(token, grid), to);
  const events = recordOn(game.messages.get(actionId))?.action.events ?? [];
  const path = events.flatMap((event) =>
    event.actor === token.actor?.uuid && "path" in event ? (event.path ?? []) : [],
  );
  if (!isThere() && path.at(-1) === keyOf(to))
    await carry(token, cornersFor(token, grid, path.map(hexOf)), "walk", options);
  if (!isThere()) await carry(token, cornersFor(token, grid, [to]), "displace", options);
}

/** Where a token's top left corner is on each hex. One that is large, or off the grid, keeps its offset. */
function cornersFor(token: Token, grid: HexGrid, hexes: Hex[]): Point[] {
  const pose = poseOf(token);
  const own = grid.corner(hexUnder(token, grid));
  const offset = (axis: keyof Point): number =>
    Math.abs(pose[axis] - own[axis]) < SNAPPED ? 0 : pose[axis] - own[axis];
  return hexes
    .map((hex) => grid.corner(hex))
    .map(({ x, y }) => ({ x: Math.round(x + offset("x")), y: Math.round(y + offset("y")) }));
}
