import { request } from "./connection";

const SYNC_INTERVAL_MS = 5 * 60_000;

/** How far this tab's clock has been moved from the server's, and how much of that it has allowed for. */
const clock = { shift: 0, correction: 0 };

/** As when a computer's clock is set. The tab's idea of the server's time is wrong until it next syncs. */
export function shiftClock(milliseconds: number): void {
  clock.shift += milliseconds;
}

/** `game.time`. The server's time is an estimate, by Cristian's algorithm. */
export class GameTime {
  constructor() {
    setInterval(() => void this.sync(), SYNC_INTERVAL_MS);
  }

  get serverTime(): number {
    return Date.now() + clock.shift + clock.correction;
  }

  async sync(): Promise<this> {
    const sentAt = Date.now();
    const serverTime = await request({ type: "time" }, Number);
    clock.correction = Math.round(serverTime - (sentAt + Date.now()) / 2 - clock.shift);
    return this;
  }
}
