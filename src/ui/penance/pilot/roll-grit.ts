import { api } from "../../../api";
import type { PilotActor } from "../../../data/penance/pilot/links";
import type { Trigger } from "../../../rules/penance/pilot/pilot-tables";

/** The action that left the pilot's oldest waiting Grit check, of this trigger if one is named. */
export function owedGrit(pilot: PilotActor, trigger?: Trigger): string | undefined {
  return pilot.system.pending.find(
    (check) => check.kind === "grit" && check.trigger === (trigger ?? check.trigger),
  )?.cause;
}

/** Answers a waiting Grit check before it makes a fresh one, so that nobody rolls twice for one hurt. */
export function rollOwedOrFresh(pilot: PilotActor, trigger?: Trigger): Promise<unknown> {
  const cause = owedGrit(pilot, trigger);
  return cause === undefined ? api.rollGrit(pilot, { trigger }) : api.rollPending(pilot, { cause });
}
