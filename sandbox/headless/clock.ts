import { setImmediate as nextTask } from "node:timers/promises";
import { createClock } from "@sinonjs/fake-timers";
import type { Timers } from "../server/delay-line";

/**
 * Simulated time, shared by a server and its tabs. It stands still unless something is being waited for.
 * Then it jumps from each timer to the next, letting every promise settle in between.
 */
export class Clock implements Timers {
  readonly #fake = createClock(Date.now());
  readonly Date = this.#fake.Date;
  #waits = 0;
  #running = false;
  #stopped = false;

  now(): number {
    return this.#fake.now;
  }

  after(delay: number, task: () => void): () => void {
    const timer = this.#fake.setTimeout(task, Math.ceil(delay));
    return () => {
      this.#fake.clearTimeout(timer);
    };
  }

  /** Lets time run until the promise settles. */
  async runUntil<T>(promise: Promise<T>): Promise<T> {
    this.#waits++;
    if (!this.#running) void this.#run();
    try {
      return await promise;
    } finally {
      this.#waits--;
    }
  }

  /** Lets so many milliseconds pass. */
  wait(delay: number): Promise<void> {
    return this.runUntil(new Promise((resolve) => this.after(delay, resolve)));
  }

  /** Ends time for good, whatever is still waiting. */
  stop(): void {
    this.#stopped = true;
  }

  async #run(): Promise<void> {
    this.#running = true;
    await nextTask();
    while (this.#waits > 0 && !this.#stopped) {
      this.#fake.next();
      await nextTask();
    }
    this.#running = false;
  }
}
