/** One direction of a connection. It can be slowed or held, and never changes the order of what it carries. */
export class DelayLine {
  readonly #queue: { due: number; deliver: () => void }[] = [];
  #timer: NodeJS.Timeout | undefined;
  #held = false;

  push(delay: number, deliver: () => void): void {
    this.#queue.push({ due: performance.now() + delay, deliver });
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
    clearTimeout(this.#timer);
  }

  #drain(): void {
    clearTimeout(this.#timer);
    for (let next = this.#queue[0]; next && !this.#held; next = this.#queue[0]) {
      const wait = next.due - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(this.#drain.bind(this), wait);
        return;
      }
      this.#queue.shift();
      next.deliver();
    }
  }
}
