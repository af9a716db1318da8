/** How long an order keeps out its repeat once it is done, which is about the time that it takes to see it done. */
export const REST_MS = 1500;
/** Presses closer together than this are one press, however many there are. */
export const DOUBLE_PRESS_MS = 500;

export interface Pacing {
  rest?: number;
  /** Told when repeats begin to be ignored, and when they no longer are. */
  onBusy?: (busy: boolean) => void;
}

/** Each order that is running or resting, with when it was last pressed. */
const busy = new Map<unknown, { pressedAt: number }>();

/**
 * Runs `work` unless that of the same key is running, or has only just finished: a second press is not a second
 * order. Work that gave no order, as it was refused or only opened a window, may be repeated at once.
 */
export async function once(
  key: unknown,
  work: () => unknown,
  { rest = REST_MS, onBusy }: Pacing = {},
): Promise<void> {
  const earlier = busy.get(key);
  if (earlier) {
    earlier.pressedAt = Date.now();
    return;
  }
  const order = { pressedAt: 0 };
  const release = (): void => {
    const wait = order.pressedAt + DOUBLE_PRESS_MS - Date.now();
    if (wait > 0) setTimeout(release, Math.min(wait, DOUBLE_PRESS_MS));
    else free();
  };
  const free = (): void => {
    busy.delete(key);
    onBusy?.(false);
  };

  busy.set(key, order);
  onBusy?.(true);
  let result: unknown = null;
  try {
    result = await work();
  } finally {
    if (gaveOrder(result)) setTimeout(release, rest);
    else free();
  }
}

function gaveOrder(result: unknown): boolean {
  return result !== null && result !== false && !(result instanceof foundry.applications.api.ApplicationV2);
}
