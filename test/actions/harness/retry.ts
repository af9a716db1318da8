import type { Clock } from "../../../sandbox/headless/clock";

const INTERVAL_MS = 20;
const PATIENCE_MS = 15_000;

/** Lets simulated time pass until `attempt` stops throwing. */
export async function retry(clock: Clock, attempt: () => Promise<void>) {
  const deadline = clock.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (clock.now() >= deadline) throw error;
    }
    await clock.wait(INTERVAL_MS);
  }
}
