import * as v from "valibot";
import { parse, type ActionResult } from "../../actions/commands";
import { refuse } from "../../actions/errors";
import { hexUnder, fieldOn } from "../../data/penance/board/places";
import { documentAt } from "../../platform/documents";
import { HexGrid } from "../../platform/hexes";
import { HEX, keyOf, type Hex } from "../../rules/core/hex";
import { PAINTED_HEXES, type Paint } from "../../rules/penance/board/patches";
import { shove as shoveCommand } from "../../rules/penance/board/shove";
import { sightBetween, type Sight } from "../../rules/penance/board/sight";
import { objectIn } from "../arguments";
import { functionsFor } from "../derive";
import { order } from "../order";
import { onMap } from "./on-map";

/** A Scene, or its id or UUID. */
type SceneGiven = Scene.Implementation | string;

function hexSceneOf(given: SceneGiven): { scene: Scene.Implementation; grid: HexGrid } {
  const scene: unknown = typeof given === "string" ? (game.scenes.get(given) ?? documentAt(given)) : given;
  if (!(scene instanceof Scene) || game.scenes.get(scene.id ?? "") !== scene) refuse("noScene");
  return { scene, grid: HexGrid.of(scene) ?? refuse("noHexes") };
}

/** Its padding counts, as tokens can stand there. */
function requireOnScene({ dimensions }: Scene.Implementation, grid: HexGrid, hexes: readonly Hex[]): void {
  const isWithin = (pixels: number, most: number): boolean =>
    Math.abs(pixels - most / 2) <= most / 2 + grid.size;
  const stray = hexes.find((hex) => {
    const { x, y } = grid.centre(hex);
    return !isWithin(x, dimensions.width) || !isWithin(y, dimensions.height);
  });
  if (stray) refuse("offScene", { hex: keyOf(stray) });
}

/** GM: makes a terrain region of these hexes, over whatever was there. */
async function paint(given: SceneGiven, where: Hex[], what: Paint): Promise<ActionResult> {
  if (!game.user.isGM) refuse("gmOnly");
  const { scene, grid } = hexSceneOf(given);
  const { hexes } = parse(v.object({ hexes: PAINTED_HEXES }), { hexes: where });
  if (Object.values<unknown>(objectIn("paint", what)).every((part) => part === undefined)) refuse("noPaint");
  requireOnScene(scene, grid, hexes);
  return await order(() => ({ type: "paint", board: scene.uuid, hexes, paint: what }));
}

/** Whether one hex, or token, can attack another, and the cover that would count. */
function sight(given: SceneGiven, ...ends: [from: unknown, to: unknown]): Pick<Sight, "clear" | "cover"> {
  const { scene, grid } = hexSceneOf(given);
  const [first, second] = ends.map((end) => {
    const token = end instanceof foundry.canvas.placeables.Token ? end.document : end;
    return token instanceof TokenDocument && token.parent === scene ? hexUnder(token, grid) : end;
  });
  const { from, to } = parse(v.object({ from: HEX, to: HEX }), { from: first, to: second });
  const { clear, cover } = sightBetween(fieldOn(scene) ?? refuse("noHexes"), from, to);
  return { clear, cover };
}

export const board = { paint, sight };

const { shove: sendShove } = functionsFor({ shove: shoveCommand });

export const shove: typeof sendShove = async (casket, target, ...rest) =>
  await sendShove(onMap(casket), onMap(target), ...rest);
