import { isPrepared, prepareFor } from "./prepare";

/** Settles once the last command in the line has had its turn. Null while none waits. */
let last: Promise<void> | null = null;
/** While a command has its turn, what it calls at once is part of it, and does not join the line again. */
let isServing = false;

/**
 * Runs `work` once all that a command needs has been loaded, which as a rule is at once. Commands that this tab
 * gives meanwhile wait behind it, so that loading never changes their order.
 */
export async function whenPrepared<Result>(
  command: { type: string },
  work: () => Promise<Result>,
): Promise<Result> {
  if ((isServing || !last) && isPrepared(command)) return await work();
  const turn = (last ?? Promise.resolve()).then(() => prepareFor(command));
  const over: Promise<void> = turn.then(nextTask, nextTask).then(() => {
    if (last === over) last = null;
  });
  last = over;
  await turn;
  return await serve(work);
}

function serve<Result>(work: () => Result): Result {
  isServing = true;
  try {
    return work();
  } finally {
    isServing = false;
  }
}

/** Each has a task to itself, as a press would have, in which to roll its dice and reach the referee. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => window.setTimeout(resolve));
}
