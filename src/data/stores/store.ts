import type { Write } from "../../platform/writes";
import type { Change } from "../../rules/core/changes";

/** How an action's changes reach one kind of document. */
export interface Store {
  /** Whether a UUID is of this kind, although its document may be gone. */
  holds(uuid: string): boolean;
  /** True where the document is gone, as nothing will be written to it. */
  mayWrite(uuid: string, user: User.Implementation): boolean;
  /** Whether the document has a place for a change. */
  canStore(change: Change): boolean;
  /** Its stamp, or null if it is gone. */
  stamp(uuid: string): string | null;
  /** The next write that its changes need, worked out from its present state. The last one sets the stamp. */
  nextWrite(uuid: string, changes: readonly Change[], actionId: string): Write | null;
}
