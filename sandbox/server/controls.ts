import type { DocumentName } from "../common/document-kinds";
import type { Data } from "../common/objects";
import type { Action } from "../common/protocol";
import { seededRandom } from "../common/random";

/** A round trip in milliseconds, or the range that each one is drawn from. */
export type Latency = number | [min: number, max: number];

export interface WriteRecord {
  /** The user's name. */
  user: string;
  tab: string;
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  ids: string[];
  /** The new documents, or the diffs. */
  data: Data[];
}

/** The faults that a test can put in the server's way, and its record of writes. */
export class Controls {
  readonly writes: WriteRecord[] = [];
  readonly #watchers = new Set<(write: WriteRecord) => void>();
  readonly #faults: { matches: (write: WriteRecord) => boolean; left: number }[] = [];
  #roundTrip = (): number => 0;

  readonly setLatency = (latency: Latency, seed = 1): void => {
    const [min, max] = typeof latency === "number" ? [latency, latency] : latency;
    const random = seededRandom(seed);
    this.#roundTrip = () => min + random() * (max - min);
  };

  /** Refuses the writes that match, or those from the nth after now (1 is the next), so many times. */
  readonly failWrite = (which: number | ((write: WriteRecord) => boolean), times = 1): void => {
    let seen = 0;
    this.#faults.push({ matches: typeof which === "number" ? () => ++seen >= which : which, left: times });
  };

  /** Calls back after each write is stored and before any tab hears of it. Returns a function that stops it. */
  readonly onWrite = (watcher: (write: WriteRecord) => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  };

  oneWayDelay(): number {
    return this.#roundTrip() / 2;
  }

  beforeWrite(write: WriteRecord): void {
    const [fault] = this.#faults.filter(({ left, matches }) => left > 0 && matches(write));
    if (!fault) return;
    fault.left--;
    throw new Error("The sandbox failed this write on purpose.");
  }

  afterWrite(write: WriteRecord): void {
    this.writes.push(write);
    for (const watcher of [...this.#watchers]) watcher(write);
  }
}
