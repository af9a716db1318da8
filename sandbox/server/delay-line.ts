/** Time as the server knows it. */
export interface Timers {
  /** In milliseconds since 1970. */
  now(): number;
  /** Returns a function that cancels the task. */
  after(delay: number, task: () => void): () => void;
}

export const REAL_TIMERS: Timers = {
  now: () => performance.timeOrigin + performance.now(),
  after(delay, task) {
    const timer = setTimeout(task, delay);
    return () => {
      clearTimeout(timer);
    };
  },
};

/** One direction of a connection. It can be slowed or held, and never changes the order of what it carries. */
export class DelayLine {
  readonly #queue: { due: number; deliver: () => void }[] = [];
  #cancel: (() => void) | undefined;
  #held = false;

  constructor(readonly timers: Timers) {}

  push(delay: number, deliver: () => void): void {
    this.#queue.push({ due: this.timers.now() + delay, deliver });
    this.#drain();
  }

  hold(): void {
    this.#held = true;
  }

  release(): void {
    this.#held = false;
    this.#drain();
  }

  /** Loses whatever is on its way. */
  cut(): void {
    this.#queue.length = 0;
    this.#cancel?.();
  }

  #drain(): void {
    this.#cancel?.();
    for (let next = this.#queue[0]; next && !this.#held; next = this.#queue[0]) {
      const wait = next.due - this.timers.now();
      if (wait > 0) {
        this.#cancel = this.timers.after(wait, this.#drain.bind(this));
        return;
      }
      this.#queue.shift();
      next.deliver();
    }
  }
}
