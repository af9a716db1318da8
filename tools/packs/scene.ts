import { ToolError } from "../support/command";
import { type Data, dataOf, listOf, merge, textOf } from "./data";
import { idOf } from "./ids";

/** Flat-topped hexes, with the odd columns half a hex lower. */
const HEX_ODD_COLUMNS = 4;
export const HEX_HEIGHT = 100;
const HEX_WIDTH = (HEX_HEIGHT * 2) / Math.sqrt(3);
const DEGREES_A_SIDE = 60;

/** What every shipped scene has. With no padding, the grid starts at the corner of the picture. */
export const SCENE_DEFAULTS = {
  navigation: true,
  padding: 0,
  grid: { type: HEX_ODD_COLUMNS, size: HEX_HEIGHT, distance: 1, units: "hex" },
  tokenVision: false,
  fog: { exploration: false },
};

/** v14 may drop a scene's background, but keeps its flags. See src/platform/levels.ts. */
export function withBackgroundFlag(scene: Data): Data {
  const background = { src: dataOf(scene.background).src, color: scene.backgroundColor };
  return merge(scene, { flags: { penance: { background } } });
}

/** Makes a token from `{actor, hex: [column, row], rotation}` and that actor's prototype. */
export function placeToken({ actor: slug, hex, ...token }: Data, adventure: Data): Data {
  const actorId = idOf(textOf(slug));
  const actor = listOf(adventure.actors).find(({ _id }) => _id === actorId);
  if (!actor) throw new ToolError(`the adventure has no actor "${String(slug)}"`);
  const [column = NaN, row = NaN] = Array.isArray(hex) ? hex.map(Number) : [];
  if (![column, row].every(Number.isInteger)) throw new ToolError("hex must be [column, row]");
  if (Number(token.rotation) % DEGREES_A_SIDE !== 0) {
    throw new ToolError(`rotation must be a multiple of ${DEGREES_A_SIDE}, to face a side of the hex`);
  }
  return merge(dataOf(actor.prototypeToken), {
    ...token,
    actorId,
    x: Math.round(column * 0.75 * HEX_WIDTH),
    y: (row - (column % 2 === 0 ? 0.5 : 0)) * HEX_HEIGHT,
    delta: { _id: token._id, system: {}, items: [], effects: [], flags: {} },
  });
}
