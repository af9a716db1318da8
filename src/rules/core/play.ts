import { klona } from "klona/json";
import type language from "../../../lang/en.json";
import type { Rolling } from "./dice";

/** Anything that the rules keep state for. Its id is opaque to them. */
export interface Piece {
  readonly kind: string;
  readonly id: string;
}

/** The pieces that one command can reach, by id. */
export type State<P extends Piece = Piece> = Record<string, P>;

export function stateFrom<P extends Piece>(pieces: readonly P[]): State<P> {
  return Object.fromEntries(pieces.map((piece) => [piece.id, piece]));
}

export interface GameEvent {
  type: string;
  /** The piece that it happened to. */
  actor: string;
}

/** Taken from the language file, so that no refusal can lack its words. */
export type Reason = keyof typeof language.PENANCE.Refusal;

export interface Refusal {
  reason: Reason;
  /** The piece that it is about. */
  actor?: string;
  details?: Record<string, string | number>;
  /** Whether the GM can let the command through all the same. */
  overridable?: boolean;
  /** What lies behind it. These explain, and forbid nothing. */
  because?: Refusal[];
  /** The further objections to the same command, which letting it through waives too. */
  others?: Refusal[];
}

/** A refusal's objections, one by one. */
export function objectionsIn({ others = [], ...first }: Refusal): Refusal[] {
  return [first, ...others];
}

/** Whichever of these objections stand, each once, as one refusal that goes by the first. */
export function together(...refusals: (Refusal | null)[]): Refusal | null {
  const all = refusals.flatMap((refusal) => (refusal ? objectionsIn(refusal) : []));
  const [first, ...others] = new Map(all.map((one) => [JSON.stringify(one), one])).values();
  return first ? { ...first, ...(others.length > 0 && { others }) } : null;
}

export type Outcome<P extends Piece, Event> =
  | { ok: true; state: State<P>; events: Event[]; objections: Refusal[] }
  | { ok: false; refusal: Refusal };

export interface Setup<P extends Piece, Options> {
  state: State<P>;
  options: Options;
  /** Names this action, in what it creates and in the checks that it causes. */
  actionId: string;
  /** The GM lets it through whatever can be overridden. */
  forced?: boolean;
}

/** Unwinds a rule from wherever it finds the command refused. Never leaves this file. */
class Refused extends Error {}

/** One command being played: a copy of the state that the rules change freely, and what has happened. */
export class Play<P extends Piece, Event, Options> {
  readonly before: State<P>;
  readonly state: State<P>;
  readonly options: Options;
  readonly actionId: string;
  readonly forced: boolean;
  readonly events: Event[] = [];
  #refusal: Refusal | null = null;
  #objected: Refusal | null = null;
  #idsMade = 0;

  constructor({ state, options, actionId, forced = false }: Setup<P, Options>, copy = klona(state)) {
    this.before = state;
    this.state = copy;
    this.options = options;
    this.actionId = actionId;
    this.forced = forced;
  }

  /** Runs a rule on this play. A refusal discards the copy, so it costs nothing wherever it arises. */
  *run(rule: Rolling<void>): Rolling<Outcome<P, Event>> {
    try {
      for (let step = rule.next(); ; step = rule.next(yield step.value)) {
        if (this.#objected && !this.forced) this.refuse({ ...this.#objected, overridable: true });
        if (step.done) break;
      }
    } catch (error) {
      if (error instanceof Refused && this.#refusal) return { ok: false, refusal: this.#refusal };
      throw error;
    }
    return { ok: true, state: this.state, events: this.events, objections: this.objections };
  }

  /** All that the rules have objected to. Where the play succeeds, it is what the GM let through. */
  get objections(): Refusal[] {
    return this.#objected ? objectionsIn(this.#objected) : [];
  }

  emit(event: Event): void {
    this.events.push(event);
  }

  refuse(refusal: Refusal): never {
    this.#refusal = refusal;
    throw new Refused();
  }

  /**
   * Objects to the command, which is refused unless the GM has let it through. The rule runs on as far as its next
   * die, so that the refusal lists every objection: a rule must make them all before it rolls.
   */
  refuseUnlessForced(refusal: Refusal | null): void {
    this.#objected = together(this.#objected, refusal);
  }

  /** The piece that a command names, which must be of one of these kinds. */
  get<Kind extends P["kind"]>(id: string, ...kinds: Kind[]): Extract<P, { kind: Kind }> {
    const piece = this.state[id];
    if (!piece) this.refuse({ reason: "missing", actor: id });
    if (!kinds.some((kind) => kind === piece.kind)) this.refuse({ reason: "wrongType", actor: id });
    return piece as Extract<P, { kind: Kind }>;
  }

  /** An id as long as the action's, and the same each time that the action is played. */
  newId(): string {
    const serial = (this.#idsMade++).toString(36).padStart(3, "0");
    return `${this.actionId.slice(0, -serial.length)}${serial}`;
  }
}
