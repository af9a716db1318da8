/** What a search has still to look at, by cost. Few costs are open at once, so a list for each is quicker than a heap. */
export class Frontier<Entry> {
  readonly #byCost = new Map<number, Entry[]>();

  constructor(starts: Entry[]) {
    this.#byCost.set(0, starts);
  }

  get isEmpty(): boolean {
    return this.#byCost.size === 0;
  }

  add(cost: number, entry: Entry): void {
    const entries = this.#byCost.get(cost);
    if (entries) entries.push(entry);
    else this.#byCost.set(cost, [entry]);
  }

  takeCheapest(): { cost: number; entries: Entry[] } {
    const cost = Math.min(...this.#byCost.keys());
    const entries = this.#byCost.get(cost) ?? [];
    this.#byCost.delete(cost);
    return { cost, entries };
  }
}
