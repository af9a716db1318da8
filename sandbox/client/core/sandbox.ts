import { seededRandom } from "../../common/random";
import { CONFIG } from "./config";
import { tabId } from "./connection";
import { forcedFaces } from "./dice/dice-term";
import { Hooks } from "./hooks";
import { shiftClock } from "./time";

/** The page's `sandbox` global: controls for tests, which Foundry does not have. The interface adds its own. */
export const sandbox = {
  /** Names this tab to the server's `freeze`, `thaw` and `disconnect`. */
  tabId,

  /** Resolves after the `ready` hook. */
  ready: Promise.resolve(),

  /** Queues the next faces of each size of die, in place of any still queued: `{6: [5], 10: [3]}`. */
  forceDice(faces: Record<number, number[]>): void {
    for (const [sides, queue] of Object.entries(faces)) {
      const impossible = queue.find((face) => !Number.isInteger(face) || face < 1 || face > Number(sides));
      if (impossible !== undefined) throw new Error(`A d${sides} cannot show ${impossible}.`);
      forcedFaces.set(Number(sides), [...queue]);
    }
  },

  /** The forced faces that no die has shown yet. */
  unusedDice(): Record<number, number[]> {
    return Object.fromEntries([...forcedFaces].filter(([, queue]) => queue.length));
  },

  seedDice(seed: number): void {
    CONFIG.Dice.randomUniform = seededRandom(seed);
  },

  shiftClock,

  hookCount(): number {
    return Object.values(Hooks.events).reduce((count, listeners) => count + listeners.length, 0);
  },
};
