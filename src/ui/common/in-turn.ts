import { exists } from "../../platform/documents";
import type { Field } from "./morph";
import { isNumberField } from "./number-fields";

type Edited = Actor.Implementation | Item.Implementation;
/** A sheet's plain saves have a line of their own, as an action on its document may wait for physical dice. */
type Line = Edited | { document: Edited };

const lastEdits = new WeakMap<Line, Promise<unknown>>();
/** Each field's newest edit, until that has landed. */
const unsaved = new WeakMap<Field, { value: string }>();

/**
 * Makes an edit once this tab's last edit in its line has landed, so that it starts from that one's result.
 * Leaving a field and clicking a button come together, and a slow line brings any two edits together.
 */
export function inTurn<Result>(line: Line, edit: () => Promise<Result>): Promise<Result | undefined> {
  const document = "document" in line ? line.document : line;
  const last = lastEdits.get(line) ?? Promise.resolve();
  const done = last.then(() => (exists(document) ? edit() : undefined));
  lastEdits.set(line, Promise.allSettled([done]));
  return done;
}

/**
 * Saves in its turn what a field holds now. A number that has been changed again by then is skipped, or a held
 * arrow key would cost a round trip for each step. `reset` runs afterwards, unless the user has typed on.
 */
export async function saveInTurn(
  line: Line,
  field: Field,
  save: (value: string) => Promise<unknown>,
  reset?: (field: Field) => void,
): Promise<void> {
  const edit = { value: field.value };
  const isNewest = (): boolean => unsaved.get(field) === edit;
  unsaved.set(field, edit);
  try {
    await inTurn(line, async () => {
      if (isNewest() || !isNumberField(field)) await save(edit.value);
    });
  } finally {
    if (isNewest()) {
      unsaved.delete(field);
      if (field.value === edit.value) reset?.(field);
    }
  }
}

/** What a field was last set to, while that is on its way. */
export function unsavedIn(field: Field): string | undefined {
  return unsaved.get(field)?.value;
}
