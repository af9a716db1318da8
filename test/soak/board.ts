import { boundsOf, newPlace } from "../../src/rules/penance/board/board";
import { TERRAINS } from "../../src/rules/penance/board/terrain";
import type { Tab } from "../actions/harness";
import { onHex } from "../fixtures/terrain";
import { idOf, scene } from "../fixtures/worlds";
import { newBoard } from "../support/boards";
import type { Call, chooser } from "./commands";

/** Five columns, so that a push soon meets another unit or the edge. */
export const HEXES = [0, 1, 2, 3, 4].flatMap((q) =>
  (q % 2 ? [1, 2, 3] : [0, 1, 2, 3]).map((row) => ({ q, r: row - Math.ceil(q / 2) })),
);
export const SCENE = `Scene.${idOf("Field")}`;

/** Unlinked tokens of "Enemy", a unit with behaviour cards, and two players' caskets, all in a huddle. */
export function arena([first, second, third]: string[]) {
  const foe = { actorId: idOf("Enemy"), actorLink: false };
  const tokens = [
    onHex(first, 2, 0, 0, foe),
    onHex(second, 2, 1, 0, foe),
    onHex(third, 3, 0, 0, foe),
    onHex("Beast", 4, 0, 0),
    onHex("Casket3", 1, 1, 0),
    onHex("Casket4", 1, 0, 0),
  ];
  return { ...scene(tokens), width: 460, height: 300, padding: 0, grid: { type: 4, size: 100, distance: 1 } };
}

/** Shoves between the units on the map, and a GM's changes to the ground beneath them. */
export function boardCalls(
  actor: string,
  standing: string[],
  isGM: boolean,
  { upTo, oneOf }: ReturnType<typeof chooser>,
): Call[] {
  const shove = (): Call => ["shove", actor, oneOf(standing.filter((uuid) => uuid !== actor))];
  const paint = (what: object): Call => ["board.paint", SCENE, [oneOf(HEXES), oneOf(HEXES)], what];
  const own: Call[] = [shove(), shove(), shove(), ["startTurn", actor], ["endTurn", actor]];
  return isGM ? [...own, paint({ terrain: oneOf([...TERRAINS]) }), paint({ level: upTo(3) - 2 })] : own;
}

/** The scene's regions and tokens as the rules' pieces. It shares no code with the system's own translation. */
export async function mapSeenBy(tab: Tab, hexes = HEXES) {
  const { patches, places } = await tab.evaluate(
    (hexes) => {
      const { grid, regions, tokens, flags } = game.scenes.active;
      const layers = (flags.penance?.layers ?? []).flatMap((id) => regions.get(id) ?? []);
      const lowestFirst = [...layers, ...regions.filter((region) => !layers.includes(region))];
      const keyOf = ({ q, r }) => `${q},${r}`;
      const covers = (region, { q, r }) =>
        region.testPoint({ ...grid.getCenterPoint({ q, r, s: -q - r }), elevation: 0 });
      const given = (system) => Object.entries(system).filter(([, value]) => value !== null && value !== "");
      return {
        patches: lowestFirst.map((region) => ({
          id: region.id,
          hexes: hexes.filter((hex) => covers(region, hex)).map(keyOf),
          ...Object.fromEntries(given(region.toObject().behaviors[0].system)),
        })),
        places: tokens.map((token) => ({
          id: token.uuid,
          unit: token.actor.uuid,
          team: token.actor.hasPlayerOwner ? "players" : "foes",
          isWreck: token.actor.system.hp.value === 0,
          ...(token.actor.type === "casket" && { isCasket: true, size: 0 }),
          at: keyOf(grid.getCube(token.getCenterPoint())),
          facing: (token.rotation / 60 + 1) % 6,
        })),
      };
    },
    hexes.toSorted((a, b) => a.r - b.r || a.q - b.q),
  );
  const pieces = [newBoard(SCENE, boundsOf(hexes), patches), ...places.map((place) => newPlace(place))];
  return Object.fromEntries(pieces.map((piece) => [piece.id, piece]));
}
