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

/** What has been read during the present glance, by reader and document. Null between glances. */
let glanced: Map<object, Map<object, unknown>> | null = null;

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

/** Calls `read`, unless it has already read this document in the present glance. */
export function oncePerGlance<Source extends object, Answer>(
  read: (source: Source) => Answer,
): (source: Source) => Answer {
  return (source) => {
    if (!glanced) return read(source);
    const known = glanced.get(read) ?? new Map<object, unknown>();
    glanced.set(read, known);
    if (!known.has(source)) known.set(source, read(source));
    return known.get(source) as Answer;
  };
}
