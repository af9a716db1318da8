import type { Server, Tab } from "../actions/harness";
import type { JoinOptions } from "../support/server";
import type { Call } from "./commands";
import { defineGestures, stopDrawing } from "./gestures";

/** One command, as the test saw it go. */
export interface Entry {
  user: string;
  call: Call;
  /** What it put to the referee, by action id. A command that the asker's own client refuses puts nothing. */
  requests: Map<string, object>;
  /** `lost`: its tab was reloaded or closed before the answer came. */
  outcome?: { id?: string; events?: object[]; refused?: string; lost?: true };
}

/** Every participant's commands. Each request goes out marked with its place here. */
const ledger: Entry[] = [];

/** A user at a tab, who sends one command at a time and comes back after a reload or a closed tab. */
export class Participant {
  tab: Tab;
  #back: Promise<void>;
  #visits = 0;

  constructor(
    readonly server: Server,
    readonly user: string,
    readonly seed: number,
    readonly habits: JoinOptions & { drawsNothing?: boolean } = {},
  ) {
    this.#back = this.#join();
  }

  ready() {
    return this.#back;
  }

  reload() {
    return this.#interrupt(async () => {
      await this.server.reload(this.tab);
      await this.#prepare();
    });
  }

  closeAndReturn() {
    return this.#interrupt(async () => {
      await this.tab.close();
      await this.#join();
    });
  }

  async send(call: Call): Promise<Entry> {
    const visit = await this.#present();
    const entry: Entry = { user: this.user, call, requests: new Map() };
    const number = ledger.push(entry) - 1;
    entry.outcome = await this.tab
      .evaluate(
        ([number, [name, ...args]]) => {
          window.entry = number;
          if (name in gestures) return gestures[name](...args).then(() => ({}));
          const call = name.split(".").reduce((holder, key) => holder[key], game.penance);
          return call(...args).catch((error) => {
            if (!error.refusal) throw error;
            return { refused: error.refusal.reason };
          });
        },
        [number, call] as const,
      )
      .catch((error) => {
        if (visit.back === this.#back) throw error;
        return { lost: true };
      });
    return entry;
  }

  /** Reads something in this user's tab. */
  async look<Result, Argument>(read: (argument: Argument) => Result, argument?: Argument): Promise<Result> {
    const visit = await this.#present();
    return await this.tab.evaluate(read, argument).catch((error) => {
      if (visit.back === this.#back) throw error;
      return this.look(read, argument);
    });
  }

  readonly actor = (uuid: string) => this.look((uuid) => fromUuidSync(uuid).toObject(), uuid);

  async #present() {
    let back;
    while (back !== this.#back) await (back = this.#back);
    return { back };
  }

  #interrupt(absence: () => Promise<void>) {
    // Sends that are under way notice by `#back` being another promise.
    return (this.#back = this.#back.then(absence));
  }

  async #join() {
    this.tab = await this.server.join(this.user, this.habits);
    this.tab.exposeFunction("noteRequest", (number, request) => {
      // The tracker may send one before this user has.
      ledger[number]?.requests.set(request.id, request);
    });
    await this.#prepare();
  }

  async #prepare() {
    await this.tab.evaluate(defineGestures);
    if (this.habits.drawsNothing) await this.tab.evaluate(stopDrawing);
    await this.tab.evaluate(
      (seed) => {
        sandbox.seedDice(seed);
        // A closing tab's own note can be lost, so every tab also notes the requests that it overhears.
        const note = ({ kind, entry, request }) => {
          if (kind === "ask") noteRequest(entry, JSON.parse(JSON.stringify(request)));
        };
        game.socket.on("system.penance", note);
        const { emit } = game.socket;
        game.socket.emit = (channel, message) => {
          const marked = { ...message, entry: window.entry };
          note(marked);
          emit.call(game.socket, channel, marked);
        };
      },
      this.seed + ++this.#visits,
    );
  }
}
