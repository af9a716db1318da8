import type { PenanceEvent } from "../events";

/** What an action did that the field does not show. */
export function newsIn(events: readonly PenanceEvent[]): { attacked?: true; corrupted?: string } {
  const failed = events.find((event) => event.type === "corruptionSave" && !event.passed);
  return {
    ...(events.some(({ type }) => type === "attack") && { attacked: true }),
    ...(failed && { corrupted: failed.actor }),
  };
}
