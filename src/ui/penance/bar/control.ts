import type { Command } from "../../../actions/commands";
import { verdictOn } from "../../common/verdict";

/** A button of the bar. One that is barred can still be pressed, and then says why. */
export interface Control {
  action: string;
  key?: string;
  icon: string;
  name: string;
  cost?: string;
  /** What it does. */
  about?: string;
  /** Why it cannot be used now. */
  reason?: string;
}

export function reasonAgainst(command: Command): string | undefined {
  return verdictOn(command)?.reason;
}
