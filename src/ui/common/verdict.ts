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

/** For one button that sends several commands. */
export function verdictOnAll(commands: readonly Command[]): Verdict | null {
  const verdicts = commands.flatMap((command) => verdictOn(command) ?? []);
  if (verdicts.length === 0) return null;
  return {
    reason: verdicts.map(({ reason }) => reason).join(" "),
    blocked: verdicts.some(({ blocked }) => blocked),
  };
}

export function blockedBy(reason: string): Verdict {
  return { reason, blocked: true };
}
