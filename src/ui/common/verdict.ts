import type { Command } from "../../actions/commands";
import { explain } from "../../actions/errors";
import { objectionTo } from "../../actions/send";

/** For the `submit` partial: what stands in a command's way, said before it is tried. */
export interface Verdict {
  reason: string;
  /** False where this user, a GM, can let it through. */
  blocked: boolean;
}

export function verdictOn(command: Command): Verdict | null {
  const refusal = objectionTo(command);
  return refusal && { reason: explain(refusal), blocked: !(game.user.isGM && refusal.overridable) };
}

export function blockedBy(reason: string): Verdict {
  return { reason, blocked: true };
}
