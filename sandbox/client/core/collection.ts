/** A Map that iterates over its values, as Foundry's does. */
export class Collection<V> {
  readonly #entries: Map<string, V>;

  constructor(entries: Iterable<readonly [string, V]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): V[] {
    return [...this.values()];
  }

  [Symbol.iterator](): MapIterator<V> {
    return this.values();
  }

  values(): MapIterator<V> {
    return this.#entries.values();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  entries(): MapIterator<[string, V]> {
    return this.#entries.entries();
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined)
      throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return value;
  }

  getName(name: string): V | undefined {
    return this.find((value) => (value as { name?: unknown }).name === name);
  }

  set(key: string, value: V): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    let index = 0;
    for (const value of this) if (test(value, index++)) return value;
    return undefined;
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: V, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (sum: U, value: V, index: number) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (value: V) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}
