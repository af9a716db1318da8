import { ActionRecord } from "../data/action-record";
import { notify, t } from "../platform/text";
import { syncClock } from "./clock";
import type { ActionResult } from "./commands";
import { ActionError } from "./errors";
import { recordOf, strayRecords } from "./records";
import { isUnfinished } from "./referee/apply";
import { ANSWER_TIMEOUT_MS, hear, isInGroup, post, type Answer, type RefereeGroup } from "./socket";
import type { Request } from "./socket";
import { setWithdrawn } from "./withdrawals";

export type Unsent = Omit<Request, "sentAt">;

/** An asker who has waited this long is told when the referee says that it is busy. */
const NOTICE_AFTER_MS = 1000;

const awaited = new Map<string, Asking>();

/** One request that this tab is waiting to have answered. */
class Asking {
  readonly ticket = foundry.utils.randomID();
  readonly #since = Date.now();
  #timer: number | undefined;

  constructor(
    readonly group: RefereeGroup,
    private readonly request: Unsent,
    private readonly onAnswer: (answer: Answer) => void,
  ) {}

  get isSlow(): boolean {
    return Date.now() - this.#since >= NOTICE_AFTER_MS;
  }

  /** Its ticket and its id make a second putting harmless. */
  put(now = game.time.serverTime): void {
    this.waitOn();
    const request = { ...this.request, sentAt: Math.round(now) };
    post("ask", { group: this.group, ticket: this.ticket, request });
  }

  waitOn(): void {
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void this.#giveUp(), ANSWER_TIMEOUT_MS);
  }

  settle(answer: Answer): void {
    this.#stopListening();
    this.onAnswer(answer);
  }

  #stopListening(): void {
    window.clearTimeout(this.#timer);
    awaited.delete(this.ticket);
    if (awaited.size === 0) isToldOfDelay = false;
  }

  /** The outcome is what the chat log shows once the request has been withdrawn, after which it cannot change. */
  async #giveUp(): Promise<void> {
    this.#stopListening();
    const withdrew = !this.#record() && (await setWithdrawn(this.ticket, true));
    const record = this.#record();
    if (record && withdrew) await setWithdrawn(this.ticket, false);

    if (record && !isUnfinished(record))
      this.onAnswer({ ok: true, id: this.request.id, events: record.action.events });
    else if (record) this.onAnswer({ ok: false, refusal: { reason: "halfWritten" } });
    else this.onAnswer({ ok: false, refusal: { reason: withdrew ? "noAnswer" : "offline" } });
  }

  #record(): ActionRecord | null {
    const record = recordOf(this.request.id);
    return record && !strayRecords().includes(record) ? record : null;
  }
}

/** One notice serves all that this tab is waiting for. */
let isToldOfDelay = false;

export function hearAnswers(): void {
  const askedOf = (sender: User.Implementation): Asking[] =>
    [...awaited.values()].filter(({ group }) => isInGroup(sender, group));

  hear("answer", ({ ticket, answer }, sender) => {
    for (const asking of askedOf(sender)) {
      // An answer to someone else shows that the queue is moving.
      if (asking.ticket === ticket) asking.settle(answer);
      else asking.waitOn();
    }
  });
  hear("busy", (_message, sender) => {
    const askings = askedOf(sender);
    for (const asking of askings) asking.waitOn();
    if (isToldOfDelay || !askings.some(({ isSlow }) => isSlow)) return;
    isToldOfDelay = true;
    notify("info", t("Message.busy"));
  });
  hear("stale", ({ ticket, now }, sender) => {
    const asking = askedOf(sender).find((one) => one.ticket === ticket);
    if (!asking) return;
    // Dated by the hearer's own clock, it gets through whichever of the two is wrong.
    asking.put(now);
    syncClock();
  });
  hear("claimed", ({ group }, sender) => {
    for (const asking of askedOf(sender)) if (asking.group === group) asking.put();
  });
}

/** Waits for the referee's answer. */
export function ask(group: RefereeGroup, request: Unsent): Promise<ActionResult> {
  return new Promise((resolve, reject) => {
    const asking = new Asking(group, request, (answer) => {
      if (answer.ok) resolve({ id: answer.id, events: answer.events });
      else reject(new ActionError(answer.refusal));
    });
    awaited.set(asking.ticket, asking);
    asking.put();
  });
}
