import * as v from "valibot";
import { gmOnly } from "../../core/command";
import { HEX, hexOf, hexOrder, keyOf, type Hex } from "../../core/hex";
import { piece, whole, words } from "../../core/schemas";
import { COVERS } from "../combat/attack-tables";
import { defineCommand, type PenancePlay } from "../play";
import type { Board, Patch } from "./board";
import { LEVELS, MOST_FIGURE, TERRAIN, TERRAINS, type Terrain } from "./terrain";

declare module "../events" {
  interface PenanceEvents {
    painted: { terrain?: Terrain; level?: number; hexes: number };
    faded: { terrain?: Terrain; level?: number; site?: string };
  }
}

const MOST_PAINTED = 2500;
export const PAINTED_HEXES = v.pipe(v.array(HEX), v.nonEmpty(), v.maxLength(MOST_PAINTED));

const figure = v.optional(whole(0, MOST_FIGURE));

/** What a patch is, apart from where. */
export const PAINT = v.strictObject({
  terrain: v.optional(v.picklist(TERRAINS)),
  level: v.optional(whole(LEVELS.min, LEVELS.max)),
  /** As long as the terrain lasts if left out, and for good if 0. */
  rounds: figure,
  extra: figure,
  cover: v.optional(v.picklist(COVERS)),
  damage: figure,
  heat: v.optional(whole(-MOST_FIGURE, MOST_FIGURE)),
  taint: figure,
  drain: figure,
  site: v.optional(
    v.pipe(
      words(80),
      v.nonEmpty(),
      v.check((site) => site === site.trim()),
    ),
  ),
});
export type Paint = v.InferOutput<typeof PAINT>;

/** Its hexes are in hex order, as they are when read back from a scene. */
export function newPatch(id: string, hexes: readonly Hex[], { rounds, ...paint }: Paint): Patch {
  const lasts = rounds ?? (paint.terrain && TERRAIN[paint.terrain].rounds);
  const keys = [...new Set(hexes.map(keyOf))].map(hexOf).sort(hexOrder).map(keyOf);
  return { id, hexes: keys, ...paint, ...(lasts && { rounds: lasts }) };
}

export function lay(play: PenancePlay, board: Board, hexes: readonly Hex[], paint: Paint): Patch {
  const patch = newPatch(play.newId(), hexes, paint);
  board.patches = [...board.patches, patch];
  return patch;
}

export const paint = defineCommand({
  schema: { board: piece, hexes: PAINTED_HEXES, paint: PAINT },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, command) {
    const board = play.get(command.board, "board");
    const { terrain, level, hexes } = lay(play, board, command.hexes, command.paint);
    play.emit({ type: "painted", actor: board.id, terrain, level, hexes: hexes.length });
  },
});

/** A round has passed, so smoke and the like have one less to go. */
export const ageTerrain = defineCommand({
  schema: { board: piece },
  args: null,
  rights: gmOnly,
  run(play: PenancePlay, command) {
    const board = play.get(command.board, "board");
    board.patches = board.patches.flatMap((patch) => {
      const { rounds, terrain, level, site } = patch;
      if (rounds === undefined) return patch;
      if (rounds > 1) return { ...patch, rounds: rounds - 1 };
      play.emit({ type: "faded", actor: board.id, terrain, level, site });
      return [];
    });
  },
});
