import * as v from "valibot";
import { reference } from "../../rules/core/schemas";
import { ANSWER_TIMEOUT_MS, REQUEST } from "../socket";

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

  get isEmpty(): boolean {
    return this.#requests.size === 0;
  }

  /** It also meets the requests that are added on the way. */
  [Symbol.iterator](): Iterator<Queued> {
    return this.#requests.values();
  }

  /** Says whether the request is new. A tab that wakes hears old ones, whose askers may have gone. */
  add(queued: Queued): boolean {
    const { ticket, request } = queued;
    const isOld = v.is(REQUEST, request) && game.time.serverTime - request.sentAt > ANSWER_TIMEOUT_MS;
    if (isOld || !v.is(reference, ticket) || this.#requests.has(ticket)) return false;
    this.#requests.set(ticket, queued);
    this.#liveAt.set(ticket, Date.now());
    return true;
  }

  remove(ticket: string): void {
    this.#requests.delete(ticket);
    this.#liveAt.delete(ticket);
  }

  /** The referee has given a sign of life, so every asker waits on. */
  keepAlive(): void {
    for (const ticket of this.#liveAt.keys()) this.#liveAt.set(ticket, Date.now());
  }

  forgetAbandoned(): void {
    for (const [ticket, liveAt] of this.#liveAt) {
      if (Date.now() - liveAt > ANSWER_TIMEOUT_MS) this.remove(ticket);
    }
  }
}
