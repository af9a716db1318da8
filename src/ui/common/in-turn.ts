import { exists } from "../../platform/documents";

type Edited = Actor.Implementation | Item.Implementation;

const lastEdits = new WeakMap<Edited, Promise<unknown>>();

/**
 * Makes an edit once this tab's last edit of the document has landed, so that it starts from that one's result.
 * Leaving a field and clicking a button come together, and a slow line brings any two edits together.
 */
export function inTurn(document: Edited, edit: () => Promise<void>): Promise<void> {
  const last = lastEdits.get(document) ?? Promise.resolve();
  const done = last.then(() => (exists(document) ? edit() : undefined));
  lastEdits.set(document, Promise.allSettled([done]));
  return done;
}
