import type { Clock } from "./clock";

const FRAME_MS = 16;

type Task = (...args: unknown[]) => unknown;

/** One tab's timers, which end with it. */
export class TabTimers {
  readonly #cancels = new Map<number, () => void>();
  #lastId = 0;
  #stopped = false;

  constructor(
    readonly clock: Clock,
    readonly onError: (error: unknown) => void,
  ) {}

  /** What a page knows of time. */
  globals(): object {
    const opened = this.clock.now();
    const now = (): number => this.clock.now() - opened;
    const clear = (id: number): void => {
      this.#cancels.get(id)?.();
      this.#cancels.delete(id);
    };
    return {
      Date: this.clock.Date,
      performance: { now },
      setTimeout: (task: Task, delay = 0, ...args: unknown[]) => this.after(delay, () => task(...args)),
      setInterval: (task: Task, delay = 0, ...args: unknown[]) => this.#every(delay, () => task(...args)),
      requestAnimationFrame: (task: Task) => this.after(FRAME_MS, () => task(now())),
      clearTimeout: clear,
      clearInterval: clear,
      cancelAnimationFrame: clear,
    };
  }

  after(delay: number, task: Task, id = ++this.#lastId): number {
    const run = (): void => {
      this.#cancels.delete(id);
      try {
        task();
      } catch (error) {
        this.onError(error);
      }
    };
    if (!this.#stopped) this.#cancels.set(id, this.clock.after(delay, run));
    return id;
  }

  stop(): void {
    this.#stopped = true;
    for (const cancel of this.#cancels.values()) cancel();
  }

  #every(delay: number, task: Task, id = ++this.#lastId): number {
    const repeat = (): void => {
      this.#every(delay, task, id);
      task();
    };
    return this.after(delay, repeat, id);
  }
}
