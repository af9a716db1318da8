/** Keeps a function's answers by its argument's JSON, and starts afresh once it has `most`. */
export function memoised<Given, Answer>(
  most: number,
  work: (given: Given) => Answer,
): (given: Given) => Answer {
  const known = new Map<string, { answer: Answer }>();
  return (given) => {
    const key = JSON.stringify(given);
    const entry = known.get(key) ?? { answer: work(given) };
    if (known.size >= most && !known.has(key)) known.clear();
    known.set(key, entry);
    return entry.answer;
  };
}

/** What has been read during the present glance, by reader and key. Null between glances. */
let glanced: Map<object, Map<unknown, unknown>> | null = null;

/** Runs work that only looks and never waits, so that nothing can change under it. */
export function atAGlance<Result>(work: () => Result): Result {
  if (glanced) return work();
  glanced = new Map();
  try {
    return work();
  } finally {
    glanced = null;
  }
}

/** Calls `read`, unless it has already been given the same `key` in the present glance. By default that is its first argument. */
export function oncePerGlance<Args extends unknown[], Answer>(
  read: (...args: Args) => Answer,
  keyOf: (...args: Args) => unknown = (...[first]) => first,
): (...args: Args) => Answer {
  return (...args) => {
    if (!glanced) return read(...args);
    const known = glanced.get(read) ?? new Map<unknown, unknown>();
    glanced.set(read, known);
    const key = keyOf(...args);
    if (!known.has(key)) known.set(key, read(...args));
    return known.get(key) as Answer;
  };
}
