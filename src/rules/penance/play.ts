import { klona } from "klona/json";
import { commandDefiner } from "../core/command";
import { Play, stateFrom, type Setup } from "../core/play";
import type { Library } from "./cards/card";
import type { PenanceEvent } from "./events";
import type { PenanceOptions } from "./options";
import type { PenancePiece } from "./state";
import type { Tables } from "./tables/tables";

/** The world's options, with the data that ships outside the script, where that has been loaded. */
export interface PlayOptions extends PenanceOptions {
  tables?: Tables | null;
  /** The cards from which a casket's deck can be built. Those that it holds already are on its piece. */
  libraryOf?: (casket: string) => Library | null;
  /** The keys of the equipment that a casket may be built with, or null for any. */
  equipmentOwned?: (casket: string) => readonly string[] | null;
}

export type PenancePlay = Play<PenancePiece, PenanceEvent, PlayOptions>;

export function newPlay(setup: Setup<PenancePiece, PlayOptions>): PenancePlay {
  return new Play(setup, stateFrom(Object.values(setup.state).map(copyOf)));
}

/** Most of a casket is what its cards do, and most of a map is its ground. No rule changes either in place. */
function copyOf(piece: PenancePiece): PenancePiece {
  if (piece.kind === "board") return { ...piece };
  if (piece.kind !== "casket") return klona(piece);
  const { definitions, ...rest } = piece;
  return { ...klona(rest), definitions };
}

export const defineCommand = commandDefiner<PenancePlay>();
