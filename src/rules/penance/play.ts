import { commandDefiner } from "../core/command";
import { Play } from "../core/play";
import type { PenanceEvent } from "./events";
import type { PenanceOptions } from "./options";
import type { PenancePiece } from "./state";
import type { Tables } from "./tables/tables";

/** The world's options, with the data that ships outside the script, where that has been loaded. */
export interface PlayOptions extends PenanceOptions {
  tables?: Tables | null;
}

export type PenancePlay = Play<PenancePiece, PenanceEvent, PlayOptions>;

export const defineCommand = commandDefiner<PenancePlay>();
