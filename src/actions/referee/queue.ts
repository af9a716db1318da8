import * as v from "valibot";
import { reference } from "../../rules/core/schemas";
import { syncClock } from "../clock";
import { ANSWER_TIMEOUT_MS, post, REQUEST } from "../socket";

/** Two tabs' estimates of the server's time differ by less than this, even over a slow line. */
const MOST_AHEAD_MS = 2000;

export interface Queued {
  ticket: string;
  request: unknown;
  asker: User.Implementation;
}

/** The requests put to this tab's group that it has not heard answered, oldest first. */
export class RequestQueue {
  readonly #requests = new Map<string, Queued>();
  /** When each was last known to be waited for. */
  readonly #liveAt = new Map<string, number>();
  /** A second putting may cross with the answer. What was refused must not then be looked at again. */
  readonly #answeredAt = new Map<string, number>();

  get isEmpty(): boolean {
    return this.#requests.size === 0;
  }

  /** It also meets the requests that are added on the way. */
  [Symbol.iterator](): Iterator<Queued> {
    return this.#requests.values();
  }

  /**
   * Says whether the request was taken. A tab that wakes hears old ones, whose askers may have gone,
   * so one with a doubtful time is taken only once its asker has put it again.
   */
  add(queued: Queued): boolean {
    const { ticket, request } = queued;
    if (!v.is(reference, ticket) || this.#requests.has(ticket) || this.#answeredAt.has(ticket)) return false;
    const age = v.is(REQUEST, request) ? game.time.serverTime - request.sentAt : 0;
    if (age > ANSWER_TIMEOUT_MS || age < -MOST_AHEAD_MS) {
      post("stale", { ticket, now: game.time.serverTime });
      syncClock();
      return false;
    }
    this.#requests.set(ticket, queued);
    this.#liveAt.set(ticket, Date.now());
    return true;
  }

  noteAnswered(ticket: string): void {
    this.#remove(ticket);
    this.#answeredAt.set(ticket, Date.now());
  }

  #remove(ticket: string): void {
    this.#requests.delete(ticket);
    this.#liveAt.delete(ticket);
  }

  /** The referee has given a sign of life, so every asker waits on. */
  keepAlive(): void {
    for (const ticket of this.#liveAt.keys()) this.#liveAt.set(ticket, Date.now());
  }

  forgetAbandoned(): void {
    for (const [ticket, liveAt] of this.#liveAt) {
      if (Date.now() - liveAt > ANSWER_TIMEOUT_MS) this.#remove(ticket);
    }
    for (const [ticket, answeredAt] of this.#answeredAt) {
      if (Date.now() - answeredAt > ANSWER_TIMEOUT_MS) this.#answeredAt.delete(ticket);
    }
  }
}
