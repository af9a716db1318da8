import { commandDefiner } from "../core/command";
import { Play } from "../core/play";
import type { PenanceEvent } from "./events";
import type { PenanceOptions } from "./options";
import type { PenancePiece } from "./state";

export type PenancePlay = Play<PenancePiece, PenanceEvent, PenanceOptions>;

export const defineCommand = commandDefiner<PenancePlay>();
