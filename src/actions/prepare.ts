import { gameOf } from "../data/games";
import type { Command } from "./commands";
import { refuse } from "./errors";
import { recordOf, recordsAfter } from "./records";

/** Fetches what a command's rule will read, as a rule cannot wait. An undo runs the later actions again. */
export async function prepareFor(command: Command): Promise<void> {
  const undone = command.type === "undo" ? recordOf(command.action) : null;
  const types = undone ? [undone, ...recordsAfter(undone)].map((record) => record.command) : [command.type];
  try {
    for (const type of new Set(types)) await gameOf(type)?.prepare?.(type);
  } catch {
    refuse("notLoaded");
  }
}
