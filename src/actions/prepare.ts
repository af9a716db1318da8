import type { Bundle } from "../data/bundle";
import { gameOf } from "../data/games";
import { partDefining, partNamed } from "../data/parts";
import { isData } from "../platform/documents";
import { refuse } from "./errors";
import { recordOf, recordsAfter } from "./records";

// A command is prepared for before it is checked, as its schema may be in a part that is still to be loaded.

/** Loads a command's part and what its rule will read, as a rule cannot wait. */
export async function prepareFor(command: unknown): Promise<void> {
  // What it reads is known only once its part is there.
  while (!isPrepared(command)) await Promise.all(needsOf(command).map(loadOrRefuse));
}

export function isPrepared(command: unknown): boolean {
  return needsOf(command).every(({ loaded }) => loaded());
}

export async function loadOrRefuse<Content>({ load }: Bundle<Content>): Promise<Content> {
  return await load().catch((error: unknown) => {
    console.warn(error);
    return refuse("notLoaded");
  });
}

/** An undo runs the later actions again. */
function needsOf(command: unknown): Bundle[] {
  if (!isData(command)) return [];
  const undone = command.type === "undo" ? recordOf(String(command.action)) : null;
  const types = undone ? [undone, ...recordsAfter(undone)].map((record) => record.command) : [command.type];
  return [...new Set(types.map(String))].flatMap((type) => {
    const part = partDefining(type);
    return [...(part ? [partNamed(part)] : []), ...(gameOf(type)?.needs?.(type) ?? [])];
  });
}
