import { t } from "../../../platform/text";
import type { Crew } from "../../../rules/penance/crew";
import {
  THREADS,
  type Finger,
  type Arm,
  type ThreadState,
} from "../../../rules/penance/threads/thread-tables";
import { threadOf } from "../../../rules/penance/threads/threads";
import { lostFingers } from "../../../rules/penance/pilot/wound-effects";
import { threadName } from "../words";

/** How a thread looks: its own state, or `lost` where a wound has taken its finger. */
export type Look = ThreadState | "lost";

export interface FingerView {
  number: number;
  finger: Finger;
  name: string;
  look: Look;
  /** The look, in words. */
  condition: string;
  /** For a picker to set. */
  picked?: boolean;
}

export interface GauntletView {
  arm: Arm;
  name: string;
  fingers: FingerView[];
}

/** For the `strands` partial. Left comes first, as they lie in front of the pilot. */
export function gauntletsOf(crew: Crew): GauntletView[] {
  return (["left", "right"] as const).map((side) => ({
    arm: side,
    name: t(`Hand.${side}`),
    fingers: THREADS.filter(({ arm }) => arm === side).map(({ number, finger }) => {
      const { state, unfixable } = threadOf(crew.casket, number);
      const look = lostFingers(crew.pilot).includes(number) ? "lost" : state;
      const condition = t(`ThreadState.${look === "severed" && unfixable ? "unfixable" : look}.name`);
      return { number, finger, name: threadName(number), look, condition };
    }),
  }));
}
