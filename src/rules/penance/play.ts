import { commandDefiner } from "../core/command";
import { Play } from "../core/play";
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

export const defineCommand = commandDefiner<PenancePlay>();
