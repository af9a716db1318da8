/**
 * Something that waits for a person. A rule cannot wait, so it runs as far as the choice and leaves the rest on the
 * piece whose owner must choose. Each kind adds the fields that its answer needs, and answering is another command.
 */
export interface Waiting {
  id: string;
  kind: string;
  /** The action that it arose from. */
  cause: string;
}

export interface Waiter<Entry extends Waiting> {
  /** Oldest first. */
  pending: Entry[];
}

export function startWaiting<Entry extends Waiting>(
  play: { actionId: string; newId(): string },
  piece: Waiter<Entry>,
  details: Omit<Entry, "id" | "cause">,
): Entry {
  const entry = { id: play.newId(), ...details, cause: play.actionId } as Entry;
  piece.pending.push(entry);
  return entry;
}

/** Takes the oldest entry that matches off a piece's list, to be answered or dropped. */
export function stopWaiting<Entry extends Waiting>(
  piece: Waiter<Entry>,
  matches: (entry: Entry) => boolean,
): Entry | undefined {
  const entry = piece.pending.find(matches);
  piece.pending = piece.pending.filter((other) => other !== entry);
  return entry;
}
