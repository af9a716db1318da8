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
