import { DATA_VERSION } from "../../data/action-record";
import { isFromNewerRelease, migrateWorld } from "../../data/migration";
import { setting } from "../../data/settings";
import { everyActor } from "../../data/world";
import { ActionError } from "../errors";
import { newestRecord } from "../records";
import { hear, isInGroup, ownGroup, post, type Answer } from "../socket";
import { confirmClaim, Deposed, holdsClaim, makeClaim, pause } from "./claim";
import { commit } from "./commit";
import { PATIENCE_MS, refereeIsThere, watchPresence } from "./presence";
import { noteTaskBegun } from "./progress";
import { RequestQueue, type Queued } from "./queue";
import { recover } from "./recover";
import { alignStatuses } from "./statuses";

/** How often the referee is asked if it is there, while a request waits. */
const WATCH_MS = 500;

/** Tidying, which takes its turn between actions so that the two never cross. */
type Chore = () => Promise<void>;

/**
 * Every tab of a group keeps each request until it hears it answered. The one that holds the claim
 * works through them; the others watch, and take over if it falls silent.
 */
class Referee {
  readonly #queue = new RequestQueue();
  readonly #chores = new Set<Chore>();
  /** `again`: something has come up since the present round of attending began. */
  #state: "idle" | "attending" | "again" = "idle";

  listen(): void {
    hear("ask", ({ group, ticket, request }, asker) => {
      if (group === ownGroup() && this.#queue.add({ ticket, request, asker })) this.attend();
    });
    hear("answer", ({ ticket }, sender) => {
      if (!isInGroup(sender, ownGroup())) return;
      this.#queue.noteAnswered(ticket);
      this.#queue.keepAlive();
    });
    hear("busy", (_message, sender) => {
      if (isInGroup(sender, ownGroup())) this.#queue.keepAlive();
    });
    hear("inspect", (_message, sender) => {
      if (sender.isGM && game.user.isGM) this.addChore(migrate);
    });
    watchPresence(() => {
      this.attend();
    });
  }

  /** A GM's tab has opened. Whichever tab is or becomes the referee looks the world over. */
  arrive(): void {
    post("inspect", {});
  }

  addChore(chore: Chore): void {
    this.#chores.add(chore);
    this.attend();
  }

  /** Sees that the group has a referee, and that nothing is left undone. */
  attend(): void {
    const wasIdle = this.#state === "idle";
    this.#state = "again";
    // Not at once, as the call may come from within a hook of Foundry's.
    if (wasIdle) queueMicrotask(() => void this.#attendUntilIdle());
  }

  async #attendUntilIdle(): Promise<void> {
    this.#queue.forgetAbandoned();
    while (this.#beginRound()) {
      try {
        await (holdsClaim() ? this.#work() : this.#standBy());
      } catch (error) {
        if (!(error instanceof Deposed)) {
          console.warn(error);
          await pause(PATIENCE_MS);
        }
      }
      this.#queue.forgetAbandoned();
      if (!this.#queue.isEmpty) this.attend();
    }
  }

  #beginRound(): boolean {
    this.#state = this.#state === "again" ? "attending" : "idle";
    return this.#state === "attending";
  }

  async #work(): Promise<void> {
    await this.#doChores();
    if (this.#queue.isEmpty) await recover();
    for (const queued of this.#queue) {
      noteTaskBegun();
      post("answer", { ticket: queued.ticket, answer: await answerTo(queued) });
      await this.#doChores();
    }
  }

  async #doChores(): Promise<void> {
    noteTaskBegun();
    for (const chore of this.#chores) {
      this.#chores.delete(chore);
      await chore();
    }
  }

  async #standBy(): Promise<void> {
    const heardByReferee = [...this.#chores];
    if (await refereeIsThere()) {
      for (const chore of heardByReferee) this.#chores.delete(chore);
      if (!this.#queue.isEmpty) await pause(WATCH_MS);
      return;
    }
    await makeClaim();
    this.attend();
    if (!holdsClaim()) return;
    post("claimed", { group: ownGroup() });
    if (game.user.isGM) await this.#takeOver();
  }

  /** The last referee may have stopped anywhere: within a migration, or between an action's last write and saying so. */
  async #takeOver(): Promise<void> {
    if (setting("dataVersion") < DATA_VERSION) this.#chores.add(migrate);
    await this.#doChores();
    if (!(await recover())) return;
    if (!isFromNewerRelease()) await alignStatuses(everyActor());
    post("done", { id: newestRecord()?.action.id ?? "" });
  }
}

export const referee = new Referee();

/** If it fails the world can still be played, and the next GM's tab to open has it tried again. */
async function migrate(): Promise<void> {
  try {
    await migrateWorld(confirmClaim);
  } catch (error) {
    if (error instanceof Deposed) throw error;
    console.error(error);
  }
}

async function answerTo(queued: Queued): Promise<Answer> {
  try {
    return { ok: true, ...(await commit(queued)) };
  } catch (error) {
    if (error instanceof Deposed) throw error;
    if (error instanceof ActionError) return { ok: false, refusal: error.refusal };
    console.error(error);
    return { ok: false, refusal: { reason: "crashed" } };
  }
}
